// The fields for a game's settings, each named as its setting is.

import { button, el, fromTemplate, redraw } from "./dom.js";
import { listed, say, sentences, text } from "./language.js";
import { mia } from "./service.js";

// Every value but Mia: the higher die, and then the lower.
const PARTY_ROLLS = [
  31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66,
];

export class SettingsFields {
  onedit = () => {};
  #area;
  #fields;
  #presets = [];
  #preset; // the chosen one, once they have arrived
  #own = new Set(); // the fields that the player has set, which a preset leaves alone

  constructor(area) {
    area.replaceChildren(fromTemplate("#settings-fields"));
    this.#area = area;
    this.#fields = [...area.querySelectorAll("input, select")];
    for (const select of area.querySelectorAll("[name$=_roll]")) {
      select.append(...PARTY_ROLLS.map((value) => new Option(value)));
    }
    // On `change`, the note would move the button between a finger's touch and its lifting.
    area.oninput = ({ target }) => {
      this.#own.add(target);
      this.#edited();
    };
  }

  async offerPresets() {
    this.#presets = (await mia.listPresets()).presets;
    const choice = (preset) => {
      const oninput = () => this.#choose(preset);
      const radio = el("input", { type: "radio", name: "preset", value: preset.name, oninput });
      return el("label", {}, radio, el("span", {}, say(`presets.${preset.name}`) ?? preset.name));
    };
    this.#area.querySelector(".pills").append(...this.#presets.map(choice));
    this.show({});
  }

  /** Also marks the nearest preset. What differs from it, and unusual lives, count as set by hand. */
  show(settings) {
    fill(this.#fields, settings);
    const distance = (preset) => this.#changes(preset).length;
    this.#preset = this.#presets.toSorted((one, other) => distance(one) - distance(other))[0];
    if (!this.#preset) return;
    this.#own = new Set(this.#changes(this.#preset));
    const lives = this.#area.querySelector("[name=lives]");
    if (lives.value !== lives.defaultValue) this.#own.add(lives);
    this.#area.querySelector(`.pills [value="${this.#preset.name}"]`).checked = true;
    this.#describe();
  }

  read() {
    const inUse = this.#fields.filter((field) => !field.disabled);
    return Object.fromEntries(inUse.map((field) => [field.name, valueOf(field)]));
  }

  /** The fields that differ from what this preset sets. */
  #changes({ settings }) {
    const differs = (field) => field.name in settings && valueOf(field) !== settings[field.name];
    return this.#fields.filter(differs);
  }

  #choose(preset) {
    this.#preset = preset;
    fill(
      this.#fields.filter((field) => !this.#own.has(field)),
      preset.settings,
    );
  }

  #edited() {
    const [toast, reverse] = this.#area.querySelectorAll("[name$=_roll]");
    const isSame = valueOf(toast) && toast.value === reverse.value;
    reverse.setCustomValidity(isSame ? text("settings.same_roll") : "");
    if (this.#preset) this.#describe();
    this.onedit();
  }

  #describe() {
    const { name, description } = this.#preset;
    const changes = this.#changes(this.#preset).map((field) =>
      text(field.closest("label").querySelector("[data-text]").dataset.text),
    );
    const reset = () => {
      this.#own.clear();
      this.#choose(this.#preset);
      this.#edited();
    };
    redraw(
      this.#area.querySelector("output"),
      sentences(
        say(`presets.${name}_means`) ?? description,
        changes.length > 0 && say("settings.changed", { settings: listed(changes) }),
        changes.length > 0 && button(say("settings.reset"), reset, { look: "quiet" }),
      ),
    );
  }
}

function fill(fields, settings) {
  for (const field of fields.filter(({ name }) => name in settings)) {
    field[field.type === "checkbox" ? "checked" : "value"] = settings[field.name];
  }
}

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  return /^\d+$/.test(field.value) || field.type === "number" ? Number(field.value) : field.value;
}
