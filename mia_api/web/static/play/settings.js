// The fields for a game's settings, each named as its setting is.

import * as api from "./api.js";
import { el, fromTemplate } from "./dom.js";

export class SettingsFields {
  #fields;
  #edited = new Set(); // a preset leaves these as the player set them
  #area;

  constructor(area) {
    area.replaceChildren(fromTemplate("#settings-fields"));
    this.#area = area;
    this.#fields = [...area.querySelectorAll("input, select")];
    for (const field of this.#fields) field.oninput = () => this.#edited.add(field);
  }

  async offerPresets() {
    const { presets } = await api.presets();
    const choice = ({ name, description, settings }) => {
      const onchange = () => {
        this.#area.querySelector("output").value = description;
        this.show(settings);
      };
      const radio = el("input", { type: "radio", name: "preset", value: name, onchange });
      return el("label", {}, radio, el("span", {}, name));
    };
    this.#area.querySelector(".presets").append(...presets.map(choice));
  }

  show(settings) {
    for (const field of this.#fields) {
      if (this.#edited.has(field) || !(field.name in settings)) continue;
      field[field.type === "checkbox" ? "checked" : "value"] = settings[field.name];
    }
  }

  read() {
    return Object.fromEntries(this.#fields.map((field) => [field.name, valueOf(field)]));
  }
}

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  return field.type === "number" ? field.valueAsNumber : field.value;
}
