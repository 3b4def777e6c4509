// Building the page. Strings always become text nodes, so no name is ever read as markup.

import { translate } from "./language.js";

const SETTLE_MS = 600;

export const $ = (selector) => document.querySelector(selector);

/** `el("p.note", {title: "…"}, "text", node)`. Children that are false or null are left out. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (value || value === 0) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

/** A button is a grid, which without the span would give each part of its label a row. */
export function button(label, onclick, { look = "plain", ...attributes } = {}) {
  return el(`button.${look}`, { type: "button", onclick, ...attributes }, el("span", {}, label));
}

export const fromTemplate = (id) => translate($(id).content.cloneNode(true));

export function showScreen(templateId) {
  $("main").replaceChildren(fromTemplate(templateId));
}

/** Lays something over the table, until the player closes it. */
export function showSheet(title, ...children) {
  $("#sheet h2").textContent = title;
  $("#sheet section").replaceChildren(...present(children));
  if (!$("#sheet").open) $("#sheet").showModal();
  $("#sheet section").scrollTop = 0;
}

/** It is emptied too, as it may have held one player's rolls. */
export function closeSheet() {
  $("#sheet").close();
  $("#sheet section").replaceChildren();
}

/** The second half of a double click would land on whatever button has come in the first's place. */
export function ignoreStrayPresses() {
  const ignore = (click) => {
    const pressed = click.target.closest("button");
    if (!pressed || !(click.detail > 1 || pressed.closest("[aria-disabled]"))) return;
    click.preventDefault();
    click.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true });
}

/** When `key` changes, the area's buttons mean something new, and for a moment take no press. */
export function settle(area, key) {
  if (area.dataset.key === key) return;
  area.dataset.key = key;
  area.ariaDisabled = true;
  area.scrollTop = 0;
  if (area.contains(document.activeElement)) area.focus({ preventScroll: true });
  setTimeout(() => area.dataset.key === key && (area.ariaDisabled = null), SETTLE_MS);
}

/**
 * Replaces what is in `area`, unless it would look the same, so that no animation starts again.
 * Focus stays on the same control, or else in the area, one Tab from whatever is new.
 */
export function redraw(area, ...children) {
  const next = area.cloneNode();
  next.append(...present(children));
  if (next.isEqualNode(area)) return;

  const focused = area.contains(document.activeElement) && document.activeElement;
  area.replaceChildren(...next.childNodes);
  if (!focused) return;
  const same = [...area.querySelectorAll("button, a")].find((each) => each.isEqualNode(focused));
  (same ?? area.closest("[tabindex]")).focus({ preventScroll: true });
}

function present(children) {
  return children.flat(Infinity).filter((child) => child || child === 0);
}
