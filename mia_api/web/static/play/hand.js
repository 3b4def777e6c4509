// What this player can do. It knows no rule: the buttons are `you.actions` and `you.claims`.

import { offerToGiveUp } from "./absentees.js";
import { $, button, el, redraw, settle } from "./dom.js";
import { ending } from "./ending.js";
import { hint } from "./hint.js";
import { say, sentences } from "./language.js";
import { cover, handOver } from "./phone.js";
import { meaningOf } from "./rules.js";
import { otherSeats } from "./seats.js";
import { moveName, nameOf, valueName } from "./words.js";

const TAKES_A_VALUE = ["claim", "pass"];
const LOOKS = { roll: "primary", show: "primary", challenge: "danger" };

export function drawHand(table) {
  const { status, round, you } = table.game;
  const hand = $("#hand");
  const actions = you?.actions ?? [];
  const isCovered = round && table.sharers && !you;
  $(".board").dataset.status = table.reveals.past ? "playing" : status;
  hand.hidden = status === "lobby";
  hand.classList.toggle("sending", Boolean(table.sending));
  if (table.reveals.past) return offerToSkip(table);
  settle(hand, [status, round?.number, round?.turn_seat, round?.claim?.value, ...actions].join());
  // For a screen reader. It is replaced, not added to, so that no old roll stays in the page.
  redraw($("#prompt"), actions.length ? prompt(table) : isCovered && handOver(table));

  const sending = table.sending && say("hand.sending", { move: moveName(table.sending) });
  if (!round) return redraw(hand, status === "finished" && ending(table));
  if (isCovered) return redraw(hand, handOver(table) ? cover(table) : el("h2", {}, sending));

  const simple = actions.filter((action) => !TAKES_A_VALUE.includes(action));
  const choices = simple.map((action) => choice(table, action));
  const rows = [
    actions.includes("claim") && claims(table, "claim"),
    choices.length > 0 && el("div.choices", {}, choices),
  ];
  redraw(
    hand,
    el("h2", {}, prompt(table)),
    warning(table),
    offerToGiveUp(table),
    actions.includes("show") ? rows.reverse() : rows,
    actions.includes("pass") && claims(table, "pass"),
    sending && el("p.late", {}, sending),
    hint(table),
  );
}

/** While the felt shows an earlier round, no button belongs to what is on it. */
function offerToSkip({ game, reveals }) {
  const words = say("hand.behind", { context: game.you?.actions.length && "your_turn" });
  const skip = button(say("hand.skip"), () => reveals.skip(), { look: "skip" });
  settle($("#hand"), "behind");
  redraw($("#prompt"), words);
  redraw($("#hand"), el("h2", {}, words), skip);
}

function prompt(table) {
  const { round, you } = table.game;
  const rolled = you?.roll && say("hand.rolled", { value: valueName(you.roll.value) });
  if (!you?.actions.length) {
    const { seat, away } = table.player(round.turn_seat);
    const waiting = say("hand.waiting", { context: away && "away", name: nameOf(table, seat) });
    // With another seat in this browser, the next one to look may be somebody else.
    return sentences(waiting, !otherSeats(table).length && rolled);
  }
  if (round.rolled) return rolled || say("hand.unseen");
  if (!round.claim) return say("hand.open");
  const claim = { name: nameOf(table, round.claim.seat), value: valueName(round.claim.value) };
  if (!round.claim_has_dice) return say("hand.reversed", claim);
  const opening = rolled ? sentences(say("hand.dice_back"), rolled) : say("hand.your_turn");
  return sentences(opening, say("hand.believe", claim));
}

function warning({ me, game, history }) {
  if (me?.out_reason) return el("p.warning", {}, say("hand.out", { context: me.out_reason }));
  const made = me?.timeouts > 0 && history.lastMoveByClock(me.seat);
  if (!made) return null;
  const words = sentences(
    say("hand.timed_out", { context: made.type, value: valueName(made.data.value) }),
    say("hand.timeouts_left", { count: game.settings.max_timeouts - me.timeouts }),
  );
  return el("p.warning", {}, words);
}

function choice(table, action) {
  const id = `means-${action}`;
  const options = { look: LOOKS[action], "aria-describedby": id };
  const chooser = button(moveName({ action }), () => table.move(action), options);
  return el("div", {}, chooser, el("p", { id }, meaningOf(table, action)));
}

/** One stop for Tab. Within it, the arrow keys, Home and End choose. */
function claims(table, action) {
  const { claims, roll } = table.game.you;
  const first = claims.includes(roll?.value) ? roll.value : claims[0];
  const choice = (value) =>
    button(valueName(value), () => table.move(action, value), {
      look: value === roll?.value ? "primary" : "plain",
      tabindex: value === first ? 0 : -1,
      "aria-label": moveName({ action, value }),
    });
  const toolbar = { role: "toolbar", "aria-labelledby": `means-${action}`, onkeydown: moveFocus };
  return el(
    "div.claims",
    {},
    el("p.hint", { id: `means-${action}` }, meaningOf(table, action)),
    el("div", toolbar, claims.map(choice)),
    el("p.hint.keys", {}, say("hand.keys")),
  );
}

function moveFocus(event) {
  const { target, currentTarget: toolbar } = event;
  const next = {
    ArrowLeft: target.previousElementSibling ?? toolbar.lastChild,
    ArrowRight: target.nextElementSibling ?? toolbar.firstChild,
    Home: toolbar.firstChild,
    End: toolbar.lastChild,
  }[event.key];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
