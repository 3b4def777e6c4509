// Beside the table: the rules in brief, and what there is to do but play.

import { $, button, el, redraw } from "./dom.js";
import { guestDetails } from "./guests.js";
import { showHabits } from "./habits.js";
import { say, text } from "./language.js";
import { leave, remove } from "./leaving.js";
import { gameLink } from "./links.js";
import { copy } from "./notices.js";
import { offerToLeave } from "./phone.js";
import { rulesInBrief } from "./rules.js";
import { otherSeats } from "./seats.js";
import { nameOf } from "./words.js";

const quiet = (words, action) => button(words, action, { look: "quiet" });

export function drawSidebar(table) {
  const { id, status, settings, visibility, is_test, open_dice, round, you } = table.game;
  const { host, sharers } = table;
  // Without a clock, a game waits for ever for a closed tab.
  const removable = host && !sharers && round && round.turn_seat !== you?.seat && round.turn_seat;
  const brief = [
    rulesInBrief(settings),
    is_test && text("brief.is_test"),
    open_dice && text("brief.open_dice"),
  ];
  redraw(
    $("#heading"),
    el("h2", {}, say(you || sharers ? "sidebar.seated" : "sidebar.watching")),
    el("p.hint", {}, brief.filter(Boolean).join(" · ")),
    el(
      "div.row",
      {},
      status !== "lobby" && quiet(say("sidebar.habits"), () => showHabits(table)),
      visibility !== "private" && quiet(say("sidebar.copy_link"), () => copy(gameLink(id))),
      sharers && quiet(say("phone.going_home"), () => offerToLeave(table)),
      sharers && round && quiet(say("sidebar.end"), () => leave(table)),
      you &&
        !sharers &&
        !table.history.departures.has(you.seat) &&
        quiet(say("sidebar.leave"), () => leave(table)),
      removable &&
        quiet(say("sidebar.remove", { name: nameOf(table, removable) }), () =>
          remove(table, removable),
        ),
      otherSeats(table)
        .filter(({ seat }) => table.player(seat))
        .map(({ seat }) => playAs(table, seat)),
    ),
    status !== "lobby" && guestDetails(table),
  );
}

function playAs(table, seat) {
  const words = say("sidebar.play_as", { name: nameOf(table, seat) });
  return el("a.quiet", { href: gameLink(table.id, seat) }, el("span", {}, words));
}
