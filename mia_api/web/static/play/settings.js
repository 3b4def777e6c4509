// The fields for a game's settings, each named as its setting is.

import { el, fromTemplate } from "./dom.js";
import { mia } from "./service.js";

export class SettingsFields {
  #fields;
  #hasOwnLives = false; // which a preset then leaves alone
  #area;

  constructor(area) {
    area.replaceChildren(fromTemplate("#settings-fields"));
    this.#area = area;
    this.#fields = [...area.querySelectorAll("input, select")];
    area.querySelector("[name=lives]").oninput = () => (this.#hasOwnLives = true);
  }

  async offerPresets() {
    const { presets } = await mia.listPresets();
    const choice = ({ name, description, settings }) => {
      const onchange = () => {
        const lives = this.#hasOwnLives ? this.read().lives || settings.lives : settings.lives;
        const note = lives === settings.lives ? "" : ` Lives stay at ${lives}, as you set them.`;
        this.#area.querySelector("output").value = description + note;
        this.show({ ...settings, lives });
      };
      const radio = el("input", { type: "radio", name: "preset", value: name, onchange });
      return el("label", {}, radio, el("span", {}, name));
    };
    this.#area.querySelector(".presets").append(...presets.map(choice));
  }

  show(settings) {
    for (const field of this.#fields) {
      if (!(field.name in settings)) continue;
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
