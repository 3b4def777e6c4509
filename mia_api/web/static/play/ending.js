// After the last round: who won and why, and what next.

import { searchButton, whoDidNotCome } from "./absentees.js";
import { button, el } from "./dom.js";
import { say } from "./language.js";
import { leave } from "./leaving.js";
import { gameLink } from "./links.js";
import { askForRematch, isANo } from "./rematch.js";
import { showReplay } from "./replay.js";
import { openReview } from "./review.js";
import { isInRematch, seatAt } from "./seats.js";
import { cost, nameOf, winnersInWords } from "./words.js";

const row = (...controls) => el("div.row", {}, controls);
const home = () => el("a.button", { href: "#" }, say("home.new_game"));

export function ending(table) {
  const { players, winner_seats, finish_reason } = table.game;
  if (finish_reason === "aborted" && seatAt(table.id).isQuick) return calledOff(table);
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

/** A stranger who did not come would not come to a rematch either. */
function calledOff(table) {
  return [
    el("h2.won", {}, whoDidNotCome(table)),
    el("p.hint", {}, say("ending.no_result")),
    row(searchButton(table, "primary"), home()),
    reviewButton(table, "quiet"),
    replayButton(table),
  ];
}

function reviewButton(table, look) {
  const { me, sharers, game, history } = table;
  if (!(me || sharers) || !history.isComplete) return null;
  if (game.finish_reason === "aborted" && !history.hasMoved(me?.seat)) return null;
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
  if (!table.token || isInRematch(table.token)) {
    const href = gameLink(rematch_id, you?.seat);
    return row(rematch_id && el("a.button.primary", { href }, say("rematch.go")), home());
  }
  if (!rematch) return row(home());

  // Every player's page counts alike, so nobody can ask for one that the others were told is off.
  const { departures } = table.history;
  const isOff =
    !rematch_id && players.filter(({ seat }) => !isANo(departures.get(seat))).length < 2;
  const departure = departures.get(you?.seat);
  const whyNot = table.noRematch ?? (isOff && say("rematch.alone", { context: departure?.reason }));
  if (whyNot) return [el("p.warning", { role: "status" }, whyNot), row(home())];
  const label = say(rematch_id ? "rematch.join" : "rematch.ask");
  // Leaving declines the rematch. One who is out already has no way to tell the others.
  return row(
    button(label, () => askForRematch(table), { look: "primary" }),
    table.sharers || departure ? home() : button(say("rematch.decline"), () => leave(table)),
  );
}
