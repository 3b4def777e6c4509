// Seats that the host added for a program of their own.

import { button, el } from "./dom.js";
import { say } from "./language.js";
import { copy } from "./notices.js";
import { ROOT } from "./root.js";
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
  const url = `${ROOT}/v1/games/${table.game.id}`;
  const tokenButton = ([seat, token]) =>
    button(say("guests.copy_token", { name: nameOf(table, seat) }), () => copy(token), {
      look: "quiet",
    });
  return el(
    "div.guests",
    {},
    el("p.hint", {}, say("guests.url", { url: el("code", {}, url) })),
    el(
      "div.row",
      {},
      button(say("guests.copy_url"), () => copy(url), { look: "quiet" }),
      guests.map(tokenButton),
    ),
  );
}
