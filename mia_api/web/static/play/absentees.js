// A quick game to which a stranger does not come.

import { button, el } from "./dom.js";
import { say } from "./language.js";
import { attempt } from "./notices.js";
import { playWithStrangers } from "./quick.js";
import { seatAt } from "./seats.js";
import { othersInOrder } from "./standings.js";
import { nameOf, namesOf } from "./words.js";

export function whoDidNotCome(table) {
  const { me, game, history } = table;
  const noShows = game.players.filter(({ out_reason }) => out_reason === "no_show");
  // Without a no-show, somebody has left rather than wait for one who had never moved.
  const missing = noShows.length
    ? noShows
    : game.players.filter(({ status }) => status === "active");
  const seats = missing.map(({ seat }) => seat);
  if (!missing.includes(me)) {
    return say("ending.no_show", { count: seats.length, names: namesOf(table, seats) });
  }
  return say("ending.you_missed", { context: history.departures.get(me.seat)?.reason });
}

/** The service can allow them more timeouts. But after the first, leaving aborts the game. */
export function offerToGiveUp(table) {
  if (!seatAt(table.id).isQuick || table.me?.status !== "active") return null;
  const { history } = table;
  const [{ seat }, ...more] = othersInOrder(table);
  if (more.length || !history.lastMoveByClock(seat) || history.hasMoved(seat)) return null;
  const words = say("hand.no_show", { name: nameOf(table, seat) });
  return el("div.row.warning", {}, el("p", {}, words), searchButton(table));
}

export function searchButton(table, look) {
  async function search() {
    const { me, game } = table;
    if (game.status === "playing") await table.client.removePlayer(me.seat);
    await playWithStrangers(me.name, game.players.length);
  }
  return button(say("ending.search_again"), () => attempt("search", search), { look });
}
