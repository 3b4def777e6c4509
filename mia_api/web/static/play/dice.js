// Dice, and the cup that hides them.

import { el } from "./dom.js";
import { listed, text } from "./language.js";

// Where the pips go, on a grid of three by three.
const PIPS = { 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568" };

export function dice(faces) {
  return el("span.dice", { role: "img", "aria-label": listed(faces).join("") }, faces.map(die));
}

export const diceOf = (value) => dice([Math.floor(value / 10), value % 10]);

export function cup() {
  return el("img.cup", { src: new URL("cup.svg", import.meta.url), alt: text("felt.cup") });
}

function die(face) {
  const spots = [..."012345678"].map((spot) => el(PIPS[face].includes(spot) ? "i.pip" : "i"));
  return el("span.die", {}, spots);
}
