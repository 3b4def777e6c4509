// After the last round: who won and why, and what next.

import { button, el } from "./dom.js";
import { leave } from "./leaving.js";
import { gameLink } from "./links.js";
import { askForRematch, possibleRivals } from "./rematch.js";
import { showReplay } from "./replay.js";
import { allSeats } from "./seats.js";
import { cost, nameOf, whyOut, winnersInWords } from "./words.js";

const REASONS = {
  first_player_out: "The game ends when the first player is out, and the most lives win.",
  rounds_played: "All rounds are played, and the fewest penalties win.",
  only_bots_left: "Only bots were left, so the game ended there, and the best score wins.",
};

export function ending(table) {
  const { players, winner_seats, finish_reason, open_dice } = table.game;
  const placed = players.toSorted((one, other) => one.place - other.place);
  return [
    el("h2.won", {}, winnersInWords(table, winner_seats)),
    el("p.hint", {}, REASONS[finish_reason]),
    el(
      "ol.places",
      { "aria-label": "Places" },
      placed.map((player) => place(table, player)),
    ),
    whatNext(table),
    open_dice &&
      button("See every bluff, and check the dice", () => showReplay(table), { look: "quiet" }),
  ];
}

function place(table, player) {
  const { seat, place, lives, penalties } = player;
  const score = cost(table.game.settings, lives ?? penalties);
  return el(
    "li",
    {},
    el("b", {}, place),
    nameOf(table, seat),
    el("small", {}, whyOut(player) ?? score),
  );
}

function whatNext(table) {
  const { you, rematch_id } = table.game;
  const row = (...controls) => el("div.row", {}, controls);
  const home = el("a.button", { href: "#" }, "New game");
  const isBack = allSeats().some(({ before }) => before && before.token === table.token);
  if (!you || isBack) {
    const href = gameLink(rematch_id, you?.seat);
    return row(rematch_id && el("a.button.primary", { href }, "Go to the rematch"), home);
  }
  if (!table.game.rematch) return row(home);
  if (!rematch_id && !possibleRivals(table).length) {
    return [el("p.hint", {}, "Everyone else has left, so there is no rematch."), row(home)];
  }
  const label = rematch_id ? "Join the rematch" : "Rematch";
  // Leaving declines the rematch, which would otherwise wait for this player.
  return row(
    button(label, () => askForRematch(table), { look: "primary" }),
    button("New game", () => leave(table)),
  );
}
