// The page's addresses. They carry a game's id or its join code, and never a token.

import { ROOT } from "./root.js";

const link = (place) => `${ROOT}/play#${new URLSearchParams(place)}`;

/** With the game's id, one who comes too late can still watch. */
export const inviteLink = (code, id) => link({ join: code, ...(id && { game: id }) });
export const anotherSeatLink = (code) => link({ join: code, seat: "another" });
export const gameLink = (id, seat) => link({ game: id, ...(seat && { seat }) });

/** Going to where one is shows it anew. */
export function goTo(place = {}) {
  const hash = String(new URLSearchParams(place));
  if (hash === location.hash.slice(1)) dispatchEvent(new Event("hashchange"));
  else location.hash = hash;
}

export function here() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** Where a pasted text leads: any link of ours, a game's API URL or id, or a join code. */
export function placeOf(text) {
  const game = text.match(/g_[0-9a-f]+/)?.[0];
  const join = text.match(/join[=/]([\w-]+)/)?.[1] ?? (!game && (codeIn(text) || "none"));
  return { ...(join && { join }), ...(game && { game }) };
}

/** A code often comes among words. A dash, a digit and capitals each tell it from them. */
function codeIn(text) {
  const found = Array.from(
    text.matchAll(/\b(?=(\w{4}[\p{Dash} ]?\w{4})\b)/gu),
    (match) => match[1],
  );
  const score = (each) =>
    [/\p{Dash}/u, /\d/, /^\P{Ll}+$/u].filter((sign) => sign.test(each)).length;
  return bareCode(found.sort((one, other) => score(one) - score(other)).at(-1) ?? text);
}

/** A join code as the service reads it. */
export function bareCode(code) {
  const letters = code
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
  return letters.replaceAll("O", "0").replace(/[IL]/g, "1");
}
