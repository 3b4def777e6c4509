// In a review: each graded move, and what would have been better.

import { el } from "./dom.js";
import { formatNumber, say, sentences, text } from "./language.js";
import { nameOf, roundName, valueName } from "./words.js";

export function gradedMoves(table, decisions, graded) {
  const judged = decisions.filter(({ better }) => better.length);
  const verdict = !graded.length && say(judged.length ? "review.flawless" : "review.no_choice");
  const passes = judged.length < decisions.length && say("review.passes");
  const items = graded.map((each, index) => gradedMove(table, each, index + 1));
  return [
    el("h3", {}, say("review.moves")),
    (verdict || passes) && el("p", {}, sentences(verdict, passes)),
    items.length > 0 && el("ol.graded", {}, items),
    judged.length > 0 && el("p.hint", {}, say("review.small_losses")),
  ];
}

function gradedMove(table, decision, number) {
  const { seq, grade, reason, cost } = decision;
  // At a crowded table, or in a lost game, a whole life can be worth less than one point.
  const count = Math.round(100 * cost) || Math.round(1000 * cost) / 10;
  const facts = [
    roundName(table, table.history.at(seq).roundNumber),
    text("review.grade", { context: grade }),
    count && text("review.cost", { count, points: formatNumber(count) }),
  ];
  return el(
    "li",
    {},
    el("h4", {}, el(`span.number.${grade}`, {}, number), say("review.reason", { context: reason })),
    el("p", {}, decisionInWords(table, decision)),
    el("p.hint", {}, facts.filter(Boolean).join(" · ")),
  );
}

/** One sentence: what the player knew, what they did, and the likeliest move of sound play. */
function decisionInWords(table, { seq, facing, to_beat, roll, move, better: [best] }) {
  const strong = (value) => el("b", {}, valueName(value));
  const claim = !roll ? "claim_blind" : to_beat ? "claim_against" : "claim";
  const better = say("review.better", { context: best.action, value: valueName(best.value) });
  return say("review.did", {
    context: move.action === "claim" ? claim : move.action,
    name: facing && nameOf(table, table.history.moveBefore(seq).data.seat),
    facing: strong(facing),
    to_beat: strong(to_beat),
    roll: strong(roll?.value),
    value: strong(move.value),
    better: el("em", {}, better),
  });
}
