// After the last round: who won and why, and what next.

import { button, el } from "./dom.js";
import { say } from "./language.js";
import { leave } from "./leaving.js";
import { gameLink } from "./links.js";
import { askForRematch } from "./rematch.js";
import { showReplay } from "./replay.js";
import { allSeats } from "./seats.js";
import { cost, nameOf, winnersInWords } from "./words.js";

export function ending(table) {
  const { players, winner_seats, finish_reason, open_dice } = table.game;
  const placed = players.toSorted((one, other) => one.place - other.place);
  return [
    el("h2.won", {}, winnersInWords(table, winner_seats)),
    el("p.hint", {}, say("ending.reason", { context: finish_reason })),
    el(
      "ol.places",
      {},
      placed.map((player) => place(table, player)),
    ),
    whatNext(table),
    open_dice && button(say("ending.replay"), () => showReplay(table), { look: "quiet" }),
  ];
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
  const row = (...controls) => el("div.row", {}, controls);
  const home = el("a.button", { href: "#" }, say("home.new_game"));
  const isBack = allSeats().some(({ before }) => before && before.token === table.token);
  if (!table.token || isBack) {
    const href = gameLink(rematch_id, you?.seat);
    return row(rematch_id && el("a.button.primary", { href }, say("rematch.go")), home);
  }
  if (!rematch) return row(home);

  const stayed = ({ seat }) => seat === you?.seat || !table.history.departed.has(seat);
  const isAlone = !rematch_id && players.filter(stayed).length < 2;
  const whyNot = table.noRematch ?? (isAlone && say("rematch.alone"));
  if (whyNot) return [el("p.warning", { role: "status" }, whyNot), row(home)];
  const label = say(rematch_id ? "rematch.join" : "rematch.ask");
  // Leaving declines the rematch, which would otherwise wait for this player.
  return row(
    button(label, () => askForRematch(table), { look: "primary" }),
    table.sharers ? home : button(say("rematch.decline"), () => leave(table)),
  );
}
