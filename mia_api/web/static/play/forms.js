// Sending a form, and showing a refusal beside the field that it is about.

import { Problem } from "../mia-client/index.js";
import { $, el } from "./dom.js";
import { attempt } from "./notices.js";
import { failureInWords } from "./problems.js";

/**
 * Fields have the API's names. `action` gets them, and the button that was pressed.
 * With `onlyField`, every refusal is about that one.
 */
export function onSubmit(form, action, onlyField) {
  form.addEventListener("invalid", ({ target }) => reveal(target), { capture: true });
  form.oninput = () => clearFault(form);
  form.onsubmit = (event) => {
    event.preventDefault();
    clearFault(form);
    attempt(form.id, async () => {
      try {
        await action(form.elements, event.submitter);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        showFault(form, failureInWords(error), onlyField ?? fieldOf(form, error));
      }
    });
  };
}

/** Fills in the name that was last played under. */
export function rememberName() {
  const field = $("[autocomplete=nickname]");
  field.value = localStorage["mia:name"] ?? "";
  field.onchange = () => (localStorage["mia:name"] = field.value);
}

function fieldOf(form, { params }) {
  const names = [params.field, params.field?.split(".").at(-1)];
  return names.map((name) => form.elements.namedItem(name)).find((field) => field?.willValidate);
}

function showFault(form, words, field) {
  const fault = el("p.fault", { id: `${form.id}-fault`, role: "alert" }, words);
  if (!field) return form.append(fault);
  field.closest("label").after(fault);
  field.ariaInvalid = true;
  field.setAttribute("aria-describedby", fault.id);
  reveal(field);
  field.focus();
}

function clearFault(form) {
  form.querySelector(".fault")?.remove();
  const field = form.querySelector("[aria-invalid]");
  field?.removeAttribute("aria-invalid");
  field?.removeAttribute("aria-describedby");
}

function reveal(field) {
  for (const panel of field.form.querySelectorAll("details")) panel.open ||= panel.contains(field);
}
