// The first screen: make a game, join one, or watch one.

import * as api from "./api.js";
import { dice } from "./dice.js";
import { $, el, showScreen } from "./dom.js";
import { gameLink, goTo, typedOrLinked } from "./links.js";
import { attempt } from "./notices.js";
import { keepSeat } from "./seats.js";

export async function showHome(joinCode) {
  showScreen("#home-screen");
  $(".hero .scene").prepend(dice([2, 1]));
  onSubmit($("#join"), join);
  onSubmit($("#watch"), watch);
  if (joinCode) {
    $(".home").classList.add("invited");
    $("#join").elements.code.value = joinCode;
    $("#join").elements.player.focus();
  }

  const form = $("#create");
  const variants = form.querySelector("details");
  variants.addEventListener("invalid", () => (variants.open = true), { capture: true });
  let presets = [];
  const chosen = () => presets.find(({ name }) => name === form.elements.preset.value);
  onSubmit(form, (_, pressed) => create(form, chosen(), pressed.value === "start"));

  ({ presets } = await api.presets());
  const choices = form.querySelector(".presets");
  choices.append(...presets.map(presetChoice));
  choices.onchange = () => applyPreset(form, chosen());
  choices.querySelector("input").click();
}

function onSubmit(form, action) {
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(form.id, () => action(form, event.submitter));
  };
}

async function create(form, preset, start) {
  const { player, bots, level, visibility } = form.elements;
  const opponents = Array(bots.valueAsNumber).fill({ bot: level.value });
  const { game, host_token, player_tokens } = await api.createGame({
    players: [{ name: player.value }, ...opponents],
    settings: { preset: preset?.name, ...changedSettings(form, preset) },
    visibility: visibility.value,
    start,
  });
  keepSeat(game.id, { token: player_tokens[0].token, hostToken: host_token });
  goTo({ game: game.id });
}

async function join({ elements }) {
  const code = typedOrLinked(elements.code.value, "join");
  const { game, token } = await api.join(code, elements.player.value);
  keepSeat(game.id, { token });
  location.replace(gameLink(game.id)); // Back should not offer a second seat
}

async function watch({ elements }) {
  goTo({ game: typedOrLinked(elements.game.value, "game") });
}

function presetChoice({ name }) {
  const radio = el("input", { type: "radio", name: "preset", value: name });
  return el("label", {}, radio, el("span", {}, name));
}

// Each of these fields has the name of its setting.
const settingFields = (form) => [...form.elements.settings.elements];

function applyPreset(form, { description, settings }) {
  form.elements.description.value = description;
  for (const field of settingFields(form).filter(({ name }) => name in settings)) {
    field[field.type === "checkbox" ? "checked" : "value"] = settings[field.name];
  }
}

function changedSettings(form, preset) {
  const all = settingFields(form).map((field) => [field.name, valueOf(field)]);
  return Object.fromEntries(all.filter(([name, value]) => value !== preset?.settings[name]));
}

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  return field.type === "number" ? field.valueAsNumber : field.value;
}
