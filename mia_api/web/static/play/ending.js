// After the last round: who won and why, and what next.

import { button, el } from "./dom.js";
import { say } from "./language.js";
import { leave } from "./leaving.js";
import { gameLink } from "./links.js";
import { attempt } from "./notices.js";
import { playWithStrangers } from "./quick.js";
import { askForRematch, isANo } from "./rematch.js";
import { showReplay } from "./replay.js";
import { openReview } from "./review.js";
import { allSeats } from "./seats.js";
import { cost, nameOf, namesOf, winnersInWords } from "./words.js";

const row = (...controls) => el("div.row", {}, controls);
const home = () => el("a.button", { href: "#" }, say("home.new_game"));

export function ending(table) {
  const { players, winner_seats, finish_reason } = table.game;
  const noShows = players.filter(({ out_reason }) => out_reason === "no_show");
  if (finish_reason === "aborted" && noShows.length) return calledOff(table, noShows);
  const placed = players.toSorted((one, other) => one.place - other.place);
  return [
    el("h2.won", {}, winnersInWords(table, winner_seats)),
    el("p.hint", {}, say("ending.reason", { context: finish_reason })),
    reviewButton(table, "inviting"),
    whatNext(table),
    el(
      "ol.places",
      {},
      placed.map((player) => place(table, player)),
    ),
    replayButton(table),
  ];
}

/** Only quick play has no-shows. They would not come to a rematch either. */
function calledOff(table, noShows) {
  const { me, game } = table;
  const seats = noShows.map(({ seat }) => seat);
  const about = { count: seats.length, names: namesOf(table, seats) };
  const search = () => attempt("search", () => playWithStrangers(me.name, game.players.length));
  return [
    el("h2.won", {}, say(noShows.includes(me) ? "ending.you_missed" : "ending.no_show", about)),
    el("p.hint", {}, say("ending.no_result")),
    row(me && button(say("ending.search_again"), search, { look: "primary" }), home()),
    reviewButton(table, "quiet"),
    replayButton(table),
  ];
}

function reviewButton(table, look) {
  const { me, sharers, history } = table;
  if (!(me || sharers) || !history.isComplete) return null;
  return button(say("review.open", { context: sharers && "shared" }), () => openReview(table), {
    look,
  });
}

function replayButton(table) {
  if (!table.game.open_dice || !table.history.isComplete) return null;
  return button(say("ending.replay"), () => showReplay(table), { look: "quiet" });
}

function place(table, { seat, place, lives, penalties, out_reason }) {
  const whyOut = say("ending.out", { context: out_reason });
  return el(
    "li",
    {},
    el("b", {}, place),
    nameOf(table, seat),
    el("small", {}, whyOut ?? cost(table.game.settings, lives ?? penalties)),
  );
}

function whatNext(table) {
  const { players, you, rematch, rematch_id } = table.game;
  const isBack = allSeats().some(({ before }) => before && before.token === table.token);
  if (!table.token || isBack) {
    const href = gameLink(rematch_id, you?.seat);
    return row(rematch_id && el("a.button.primary", { href }, say("rematch.go")), home());
  }
  if (!rematch) return row(home());

  // Every player's page counts alike, so nobody can ask for one that the others were told is off.
  const willing = players.filter(({ seat }) => !isANo(table.history.departures.get(seat)));
  const context = you && !willing.includes(table.me) && "left";
  const whyNot =
    table.noRematch ?? (!rematch_id && willing.length < 2 && say("rematch.alone", { context }));
  if (whyNot) return [el("p.warning", { role: "status" }, whyNot), row(home())];
  const label = say(rematch_id ? "rematch.join" : "rematch.ask");
  // Leaving declines the rematch, which would otherwise wait for this player.
  return row(
    button(label, () => askForRematch(table), { look: "primary" }),
    table.sharers ? home() : button(say("rematch.decline"), () => leave(table)),
  );
}
