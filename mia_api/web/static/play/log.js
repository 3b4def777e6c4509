// All that has happened, and for a phone, where the log is out of sight, the latest of it.

import { dice } from "./dice.js";
import { $, el, redraw } from "./dom.js";
import { eventInWords, plainName } from "./words.js";

const TOLD_ELSEWHERE = ["round_started", "game_finished", "rematch_created"];

/** Gives the text that it added, if the event has any. */
export function addToLog(table, event) {
  const words = eventInWords(table, event);
  if (!words) return null;
  const lifted = event.data.result?.roll;
  const line = el("li", { class: event.type }, lifted && dice(lifted.dice), el("span", {}, words));
  $("#log ol").append(line);
  return line.textContent;
}

export function drawLog(table) {
  const { game, history, reveals } = table;
  const names = game.players.map(({ seat }) => plainName(table, seat)).join();
  if ($("#log").dataset.names !== names) {
    $("#log").dataset.names = names;
    $("#log ol").replaceChildren();
    for (const event of history.events) addToLog(table, event);
  }

  const sinceTheStart = history.events.slice(
    history.events.findLastIndex(({ type }) => type === "game_started") + 1,
  );
  const last = sinceTheStart.findLast(
    (event) => !TOLD_ELSEWHERE.includes(event.type) && eventInWords(table, event),
  );
  // The felt tells of one thing already: the result that it shows, or else the last move.
  const onTheFelt = reveals.current() ?? (game.round?.claim && history.lastMove);
  const latest = [...new Set([reveals.kept, last])].filter((event) => event && event !== onTheFelt);
  redraw(
    $("#latest"),
    latest.map((event) => el("p", {}, eventInWords(table, event))),
  );
}
