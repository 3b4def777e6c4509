// Beside the table: the rules, the way out, and all that has happened.

import { dice } from "./dice.js";
import { $, button, el, redraw } from "./dom.js";
import { gameLink } from "./links.js";
import { copy } from "./notices.js";
import { eventInWords, rulesInWords } from "./words.js";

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
    ),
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
