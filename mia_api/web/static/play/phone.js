// Friends who pass one phone around. It follows the game as its host, who sees no roll. Only
// between lifting the cover and their claim does it ask, and move, as the one whose turn it is.

import { button, closeSheet, el, showSheet } from "./dom.js";
import { say, text } from "./language.js";
import { attempt } from "./notices.js";
import { keepSeat } from "./seats.js";
import { gameClient } from "./service.js";
import { nameOf, plainName } from "./words.js";

/** Keeps all of a game's seats as one. */
export function keepSharedSeats(id, seats, more) {
  const sharers = Object.fromEntries(seats.map(({ seat, token }) => [seat, token]));
  keepSeat(id, { token: seats[0].token, sharers, ...more });
}

export function clientOfTurn({ id, sharers, game, signal }) {
  return gameClient(id, sharers[game.round.turn_seat], { signal });
}

/** Whom to hand the phone to. While a claim is on its way, that is not known yet. */
export function handOver(table) {
  const { game, claimedAt, sending } = table;
  const isUnheard = claimedAt === game.version;
  if (isUnheard && sending) return null;
  const name = nameOf(table, game.round.turn_seat);
  return say("phone.hand_over", { context: isUnheard && "back", name });
}

export function cover(table) {
  const name = nameOf(table, table.game.round.turn_seat);
  async function lift() {
    table.uncoveredIn = table.game.round.number;
    table.accept(await clientOfTurn(table).get());
  }
  return el(
    "div.cover",
    {},
    el("h2", {}, handOver(table)),
    el("p.hint", {}, say("phone.look_away")),
    button(say("phone.i_am", { name }), () => attempt("cover", lift), { look: "primary" }),
  );
}

/** Anybody may go at any time, also between two games. A rematch then does not seat them. */
export function offerToLeave(table) {
  function leave(seat) {
    if (!confirm(text("phone.really_leaves", { name: plainName(table, seat) }))) return;
    closeSheet();
    scrollTo(0, 0);
    attempt(`leave ${seat}`, () => gameClient(table.id, table.sharers[seat]).removePlayer(seat));
  }
  const choice = ({ seat }) =>
    button(say("phone.leaves", { name: nameOf(table, seat) }), () => leave(seat));
  const present = table.game.players.filter(({ seat }) => !table.history.departures.has(seat));
  table.putAway();
  showSheet(text("phone.going_home"), el("div.fields", {}, present.map(choice)));
}
