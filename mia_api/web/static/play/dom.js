// Building the page. Strings always become text nodes, so no name is ever read as markup.

export const $ = (selector) => document.querySelector(selector);

/** `el("p.note", {title: "…"}, "text", node)`. Children that are false or null are left out. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (value) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

export function button(label, onclick, { look = "plain", ...attributes } = {}) {
  return el(`button.${look}`, { type: "button", onclick, ...attributes }, label);
}

/** A template literal that may hold nodes: say`${name} rolls.` */
export function say(strings, ...values) {
  return strings.flatMap((string, index) => [string, values[index]]);
}

export function showScreen(templateId) {
  $("main").replaceChildren($(templateId).content.cloneNode(true));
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
