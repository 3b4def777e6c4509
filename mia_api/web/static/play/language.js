// The player's language. Each is a file of whole sentences in languages/, in i18next's format.

import { awaitReload } from "./missing.js";

const LANGUAGES = { da: "Dansk", de: "Deutsch", en: "English", nb: "Norsk" };
const STAND_INS = { no: "nb", nn: "nb" };

const language = [localStorage["mia:language"] ?? "", ...navigator.languages, "en"]
  .map((tag) => tag.split("-")[0])
  .map((code) => STAND_INS[code] ?? code)
  .find((code) => code in LANGUAGES);

const texts = await fetch(new URL(`languages/${language}.json`, import.meta.url))
  .then((response) => (response.ok ? response.json() : Promise.reject(new TypeError("No texts"))))
  .catch(awaitReload);
const plurals = new Intl.PluralRules(language);

/**
 * Gives a text's parts, with `values` in its gaps. They may be nodes, so a name stays a name.
 * `context` and `count` choose among its forms. What a newer service adds has no text: undefined.
 */
export function say(key, values = {}) {
  const [group, name] = key.split(".");
  const plural = plurals.select(values.count);
  const forms = [`${name}_${values.context}`, name].flatMap((form) => [`${form}_${plural}`, form]);
  const parts = texts[group][forms.find((form) => form in texts[group])]?.split(/{{(\w+)}}/);
  return parts?.map((part, index) => (index % 2 ? values[part] : part));
}

/** The same as one string, for values that are not nodes. */
export const text = (key, values) => say(key, values)?.join("");

/** Puts spaces between the sentences that there are. */
export const sentences = (...all) =>
  all.filter(Boolean).map((sentence, index) => [index > 0 && " ", sentence]);

export const formatNumber = (number, options) => number.toLocaleString(language, options);

export const formatTime = (time) =>
  new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

export function listed(things, type = "conjunction") {
  const parts = new Intl.ListFormat(language, { type }).formatToParts(Object.keys(things));
  return parts.map((part) => (part.type === "element" ? things[part.value] : part.value));
}

/** Fills in the texts that the markup asks for. */
export function translate(root) {
  for (const node of root.querySelectorAll("[data-text]")) node.prepend(text(node.dataset.text));
  for (const node of root.querySelectorAll("[data-label]"))
    node.ariaLabel = text(node.dataset.label);
  return root;
}

export function offerLanguages(select) {
  document.documentElement.lang = language;
  for (const [code, name] of Object.entries(LANGUAGES)) {
    select.add(Object.assign(new Option(name, code), { lang: code }));
  }
  select.value = language;
  select.onchange = () => {
    localStorage["mia:language"] = select.value;
    location.reload();
  };
}
