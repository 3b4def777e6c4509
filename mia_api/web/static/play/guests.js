// Seats that the host added for a program of their own.

import { $, button, el } from "./dom.js";
import { say } from "./language.js";
import { copy } from "./notices.js";
import { ROOT } from "./root.js";
import { keepSeat, seatAt } from "./seats.js";
import { takeSeat } from "./service.js";
import { nameOf } from "./words.js";

export async function addGuest(table, name) {
  const add = (params) => table.host.addPlayer(params);
  const { seat, token } = await takeSeat(["guest", table.id], { name }, add);
  keepSeat(table.id, { guests: { ...seatAt(table.id).guests, [seat]: token } });
  table.accept(await table.client.get());
  $("#guests").scrollIntoView({ block: "nearest" });
}

/** All that such a program needs. */
export function guestDetails(table) {
  const { guests = {}, rematchGuests } = seatAt(table.id);
  // Programs stay in a rematch that their host has stopped waiting for.
  const listed = Object.entries(rematchGuests ?? guests)
    .map(([seat, token]) => [Number(seat), token])
    .filter(([seat]) => rematchGuests || table.player(seat));
  if (!listed.length) return null;
  const url = `${ROOT}/v1/games/${rematchGuests ? table.game.rematch_id : table.id}`;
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
      listed.map(tokenButton),
    ),
  );
}
