// What this player can do. It knows no rule: the buttons are `you.actions` and `you.claims`.

import { $, button, el, redraw, say } from "./dom.js";
import { gameLink } from "./links.js";
import { seatAt } from "./seats.js";
import { nameOf, valueName, winnersInWords } from "./words.js";

const TAKES_A_VALUE = { claim: "Claim", pass: "Pass it on as" };
const LABELS = {
  roll: "Roll",
  reroll: "Roll again, unseen",
  challenge: "Challenge",
  concede: "Concede",
};
const LOOKS = { roll: "primary", challenge: "danger" };

export function drawHand(table) {
  const { status, round, you } = table.game;
  $("#hand").hidden = status === "lobby";
  if (!round) return redraw($("#hand"), status === "finished" && ending(table));

  const actions = you?.actions ?? [];
  const simple = actions.filter((action) => !(action in TAKES_A_VALUE));
  redraw(
    $("#hand"),
    el("h2", {}, prompt(table)),
    simple.length > 0 && el("div.row", {}, simple.map((action) => actionButton(table, action))),
    actions.filter((action) => action in TAKES_A_VALUE).map((action) => claims(table, action)),
  );
}

/** It names the claim too, because the felt may still be showing earlier rounds. */
export function prompt(table) {
  const { round, you } = table.game;
  if (!you?.actions.length) {
    const reminder = you?.roll && ` You rolled ${valueName(you.roll.value)}.`;
    return say`Waiting for ${nameOf(table, round.turn_seat)}.${reminder}`;
  }
  if (round.rolled) {
    return you.roll ? `You rolled ${valueName(you.roll.value)}.` : "Nobody has seen these dice.";
  }
  if (!round.claim) return "Your turn to open.";
  const { seat, value } = round.claim;
  return say`Your turn. Do you believe ${nameOf(table, seat)}’s ${valueName(value)}?`;
}

function actionButton(table, action) {
  const label = LABELS[action] ?? action.replaceAll("_", " ");
  return button(label, mover(table, action), { look: LOOKS[action] });
}

function claims(table, action) {
  const { claims, roll } = table.game.you;
  const verb = TAKES_A_VALUE[action];
  const choice = (value) =>
    button(valueName(value), mover(table, action, value), {
      look: value === roll?.value ? "primary" : "plain",
      "aria-label": `${verb} ${valueName(value)}`,
    });
  return el("fieldset.claims", {}, el("legend", {}, verb), el("div", {}, claims.map(choice)));
}

function mover(table, action, value) {
  // The second half of a double click would land on whatever button came next.
  return (click) => click.detail < 2 && table.move(action, value);
}

function ending(table) {
  const { you, winner_seats, rematch_id } = table.game;
  const mayAsk = you && !seatAt(rematch_id).token;
  const label = rematch_id ? "Join the rematch" : "Rematch";
  return [
    el("h2.won", {}, winnersInWords(table, winner_seats)),
    el(
      "div.row",
      {},
      mayAsk && button(label, () => table.rematch(), { look: "primary" }),
      !mayAsk && rematch_id && el("a.button", { href: gameLink(rematch_id) }, "Go to the rematch"),
      // Leaving declines the rematch, which would otherwise wait for this player for ever.
      mayAsk ? button("New game", () => table.leave()) : el("a.button", { href: "#" }, "New game"),
    ),
  ];
}
