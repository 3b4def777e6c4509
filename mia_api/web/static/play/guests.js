// Seats that the host added for a program of their own.

import { button, el, say } from "./dom.js";
import { copy } from "./notices.js";
import { keepSeat, seatAt } from "./seats.js";
import { nameOf } from "./words.js";

export async function addGuest(table, name) {
  const { seat, token } = await table.host.addPlayer({ name });
  keepSeat(table.id, { guests: { ...seatAt(table.id).guests, [seat]: token } });
  table.draw();
}

/** All that such a program needs. */
export function guestDetails(table) {
  const guests = Object.entries(seatAt(table.id).guests ?? {})
    .map(([seat, token]) => [Number(seat), token])
    .filter(([seat]) => table.player(seat));
  if (!guests.length) return null;
  const url = `${location.origin}/v1/games/${table.game.id}`;
  const tokenButton = ([seat, token]) =>
    button(el("span", {}, say`Copy ${nameOf(table, seat)}’s token`), () => copy(token), {
      look: "quiet",
    });
  return el(
    "div.guests",
    {},
    el("p.hint", {}, "For your own code: ", el("code", {}, url)),
    el(
      "div.row",
      {},
      button("Copy API URL", () => copy(url), { look: "quiet" }),
      guests.map(tokenButton),
    ),
  );
}
