// Beside the table: the rules, the way out, and all that has happened.

import { dice } from "./dice.js";
import { $, button, el, redraw, say } from "./dom.js";
import { guestDetails } from "./guests.js";
import { showHabits } from "./habits.js";
import { leave, remove } from "./leaving.js";
import { gameLink } from "./links.js";
import { copy } from "./notices.js";
import { rulesInBrief, showRules } from "./rules.js";
import { allSeats } from "./seats.js";
import { eventInWords, nameOf, plainName } from "./words.js";

const LATEST_SHOWN = 2;

const quiet = (words, action) => button(el("span", {}, words), action, { look: "quiet" });

export function drawSidebar(table) {
  const { id, status, settings, visibility, is_test, open_dice, round, you } = table.game;
  // Without a clock, a game waits for ever for a closed tab.
  const removable = table.host && round && round.turn_seat !== you?.seat && round.turn_seat;
  redraw(
    $("#heading"),
    el("h2", {}, you ? "At the table" : "Watching"),
    el(
      "p.hint",
      {},
      rulesInBrief(settings),
      is_test && " · scripted dice",
      open_dice && " · open dice",
    ),
    el(
      "div.row",
      {},
      status !== "lobby" && quiet("Habits", () => showHabits(table)),
      visibility !== "private" && quiet("Copy watch link", () => copy(gameLink(id))),
      you && quiet("Leave", () => leave(table)),
      removable && quiet(say`Remove ${nameOf(table, removable)}`, () => remove(table, removable)),
      otherSeats(table),
    ),
    guestDetails(table),
  );
  $("#rules").onclick = () => showRules(table);
  rewriteLogIfRenamed(table);
}

function otherSeats(table) {
  const others = allSeats().filter(({ id, token }) => id === table.id && token !== table.token);
  return others
    .filter(({ seat }) => table.player(seat))
    .map(({ seat }) =>
      el(
        "a.quiet",
        { href: gameLink(table.id, seat) },
        el("span", {}, "Play as ", nameOf(table, seat)),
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

  // On a phone the log is out of sight.
  if (event.type !== "round_started")
    $("#latest").append(el("p", {}, line.lastChild.cloneNode(true)));
  if ($("#latest").children.length > LATEST_SHOWN) $("#latest").firstChild.remove();
  return line.textContent;
}

function rewriteLogIfRenamed(table) {
  const names = table.game.players.map(({ seat }) => plainName(table, seat)).join();
  if ($("#log").dataset.names === names) return;
  $("#log").dataset.names = names;
  for (const list of ["#log ol", "#latest"]) $(list).replaceChildren();
  for (const event of table.history.events) addToLog(table, event);
}
