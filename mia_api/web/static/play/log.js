// All that has happened, and for a phone, where the log is out of sight, the latest of it.

import { dice } from "./dice.js";
import { $, el, redraw } from "./dom.js";
import { eventInWords, plainName } from "./words.js";

const TOLD_ELSEWHERE = ["round_started", "game_finished", "rematch_created"];

export function drawLog(table) {
  const { game, history } = table;
  const log = $("#log ol");
  const names = game.players.map(({ seat }) => plainName(table, seat)).join();
  if (log.dataset.names !== names) {
    Object.assign(log.dataset, { names, drawn: 0 });
    log.replaceChildren();
  }
  for (const event of history.events.slice(log.dataset.drawn)) addLine(table, log, event);
  log.dataset.drawn = history.events.length;

  redraw(
    $("#latest"),
    latest(table).map((event) => el("p", {}, eventInWords(table, event))),
  );
}

function addLine(table, log, event) {
  const words = eventInWords(table, event);
  if (!words) return;
  const { roll } = event.data.result ?? event.data;
  log.append(el("li", { class: event.type }, roll && dice(roll.dice), el("span", {}, words)));
}

function latest(table) {
  const { game, history, reveals } = table;
  if (reveals.past) return [];
  const sinceTheStart = history.events.slice(
    history.events.findLastIndex(({ type }) => type === "game_started") + 1,
  );
  const last = sinceTheStart.findLast(
    (event) => !TOLD_ELSEWHERE.includes(event.type) && eventInWords(table, event),
  );
  // The felt tells of one thing already: the result that it shows, or else the last move.
  const onTheFelt = reveals.current() ?? (game.round?.claim && history.lastMove);
  return [...new Set([reveals.kept, last])].filter((event) => event && event !== onTheFelt);
}
