// Sending a form, and showing a refusal beside the field that it is about.

import { Problem } from "/mia-client/index.js";
import { el } from "./dom.js";
import { attempt } from "./notices.js";

/** Fields have the API's names. `action` gets them, and the button that was pressed. */
export function onSubmit(form, action) {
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
        showFault(form, error);
      }
    });
  };
}

/** Fills in the name that was last played under, and keeps the screen's name fields in step. */
export function rememberName() {
  const fields = document.querySelectorAll("[autocomplete=nickname]");
  const fill = () => fields.forEach((field) => (field.value = localStorage["mia:name"] ?? ""));
  for (const field of fields) {
    field.onchange = () => {
      localStorage["mia:name"] = field.value;
      fill();
    };
  }
  fill();
}

function showFault(form, problem) {
  const field = form.elements.namedItem(problem.params.field?.split(".").at(-1) ?? "");
  const words = field ? (problem.errors[0]?.detail ?? problem.message) : problem.message;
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
  field.closest("details")?.setAttribute("open", "");
}
