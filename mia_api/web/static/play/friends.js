// The home screen's fields for the names of those who share a phone.

import { $, el } from "./dom.js";
import { text } from "./language.js";

const FEWEST_PLAYERS = 2;
const MOST_PLAYERS = 20;

const fields = () => [...$("#friends").querySelectorAll("input")];
const filledIn = () => fields().filter(({ value }) => value);

/** Last time's names are filled in. */
export function askForNames() {
  for (const name of JSON.parse(localStorage["mia:friends"] ?? "[]")) addField(name);
  makeRoom();
  $("#friends").oninput = () => {
    localStorage["mia:friends"] = JSON.stringify(filledIn().map(({ value }) => value));
    makeRoom();
  };
}

/** Gives the players for a new game, and names their fields as a refusal would. */
export function readFriends() {
  for (const field of fields()) field.name = "";
  return filledIn().map((field, index) => {
    field.name = `players.${index}.name`;
    return { name: field.value };
  });
}

/** There is always an empty field at the end, and any may stay empty once there are two names. */
function makeRoom() {
  const isTooShort = () => fields().length < FEWEST_PLAYERS || fields().at(-1).value;
  while (isTooShort() && fields().length < MOST_PLAYERS) addField();
  for (const field of fields()) field.required = filledIn().length < FEWEST_PLAYERS;
}

function addField(value) {
  const label = text("phone.player", { number: fields().length + 1 });
  const field = el("input", {
    value,
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
    autocapitalize: "words",
    enterkeyhint: "next",
  });
  $("#friends").append(el("label", {}, field));
}
