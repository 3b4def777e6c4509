// What this player can do. It knows no rule: the buttons are `you.actions` and `you.claims`.

import { $, button, el, redraw, say, settle } from "./dom.js";
import { ending } from "./ending.js";
import { hint } from "./hint.js";
import { meaningOf } from "./rules.js";
import { count, moveName, nameOf, valueName, whyOut } from "./words.js";

const TAKES_A_VALUE = ["claim", "pass"];
const LOOKS = { roll: "primary", challenge: "danger" };

export function drawHand(table) {
  const { status, round, you } = table.game;
  const hand = $("#hand");
  const actions = you?.actions ?? [];
  hand.hidden = status === "lobby";
  hand.classList.toggle("sending", Boolean(table.sending));
  settle(hand, [status, round?.number, round?.claim?.value, ...actions].join());
  if (!round) return redraw(hand, status === "finished" && ending(table));

  const simple = actions.filter((action) => !TAKES_A_VALUE.includes(action));
  redraw(
    hand,
    el("h2", {}, prompt(table)),
    warning(table),
    actions.includes("claim") && claims(table, "claim"),
    simple.length > 0 &&
      el(
        "div.choices",
        {},
        simple.map((action) => choice(table, action)),
      ),
    actions.includes("pass") && claims(table, "pass"),
    table.sending && el("p.late", {}, `Sending “${moveName(table.sending)}”…`),
    hint(table),
  );
}

/** It names the claim too, because the felt may still be showing earlier rounds. */
export function prompt(table) {
  const { round, you } = table.game;
  const rolled = you?.roll && `You rolled ${valueName(you.roll.value)}.`;
  if (!you?.actions.length) return say`Waiting for ${nameOf(table, round.turn_seat)}. ${rolled}`;
  if (round.rolled) return rolled || "Nobody has seen these dice.";
  if (!round.claim) return "Your turn to open.";
  if (!round.claim_has_dice)
    return `Play has turned. ${valueName(round.claim.value)} still stands.`;
  const claim = say`${nameOf(table, round.claim.seat)}’s ${valueName(round.claim.value)}`;
  if (rolled) return say`Your own dice are back. ${rolled} Do you believe ${claim}?`;
  return say`Your turn. Do you believe ${claim}?`;
}

function warning({ me, game }) {
  if (me?.out_reason) return el("p.warning", {}, `You ${whyOut(me)}, and are watching.`);
  if (!me?.timeouts) return null;
  const left = game.settings.max_timeouts - me.timeouts;
  const again = left === 1 ? "Once more" : `${count(left, "more time")} in a row`;
  return el(
    "p.warning",
    {},
    `Time ran out, and the clock moved for you. ${again}, and you are out.`,
  );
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
    el("p.hint.keys", {}, "← and → choose. End is Mia."),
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
