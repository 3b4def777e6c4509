// Beside the table: the rules, the way out, and all that has happened.

import { dice } from "./dice.js";
import { $, button, el, redraw, say } from "./dom.js";
import { gameLink } from "./links.js";
import { copy } from "./notices.js";
import { seatAt } from "./seats.js";
import { eventInWords, nameOf, rulesInWords } from "./words.js";

export function drawHeading(table) {
  const { id, settings, visibility, is_test, you } = table.game;
  const mayWatch = visibility !== "private";
  redraw(
    $("#heading"),
    el("h2", {}, you ? "At the table" : "Watching"),
    el("p.hint", {}, rulesInWords(settings), is_test && " · scripted dice"),
    el(
      "div.row",
      {},
      mayWatch && button("Copy watch link", () => copy(gameLink(id)), { look: "quiet" }),
      you && button("Leave", () => table.leave(), { look: "quiet" }),
      hostButtons(table),
    ),
  );
}

/** Without a clock, a game waits for ever for a closed tab, or for code that has no token. */
function hostButtons(table) {
  const { round, you } = table.game;
  if (!table.hostRoutes || !round || round.turn_seat === you?.seat) return null;
  const seat = round.turn_seat;
  const token = seatAt(table.id).guests?.[seat];
  const quiet = (words, action) => button(el("span", {}, words), action, { look: "quiet" });
  return el(
    "div.hosting",
    { "data-seat": seat }, // two players may share a name
    token && quiet(say`Copy ${nameOf(table, seat)}’s token`, () => copy(token)),
    quiet(say`Remove ${nameOf(table, seat)}`, () => table.remove(seat)),
  );
}

/** Gives the text that it added, if the event has any. */
export function addToLog(table, event) {
  const words = eventInWords(table, event);
  if (!words) return null;
  const lifted = event.data.result?.roll;
  const line = el("li", { class: event.type }, lifted && dice(lifted.dice), el("span", {}, words));
  $("#log ol").append(line);
  return line.textContent;
}
