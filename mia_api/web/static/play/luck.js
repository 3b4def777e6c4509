// In a review: how many rolls there were of each kind, and how many fair dice give on average.

import { diceOf } from "./dice.js";
import { el } from "./dom.js";
import { formatNumber, say } from "./language.js";

const USUAL_LUCK = 0.15; // as a share of the chance at the start
const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

const groupOf = ({ kind, value }) => (kind !== "plain" ? kind : value > 60 ? "high" : "low");

export function luck(table, rolls, review) {
  const heading = el("h3", {}, say("review.dice"));
  if (!rolls.length) return [heading, el("p", {}, say("review.never_rolled"))];
  const rolled = rolls.map(({ roll }) => groupOf(table.oddsOf(roll.value)));
  const ranking = table.ranking.toReversed();
  const rows = [...new Set(ranking.map(groupOf))].map((group) => row(group, ranking, rolled));
  const columns = ["review.rolls", "review.yours", "review.average"].map((key) =>
    el("th", { scope: "col" }, say(key, { count: rolls.length })),
  );
  return [
    heading,
    review && el("p", {}, say("review.luck", { context: judge(review) })),
    el("table.luck", {}, el("thead", {}, el("tr", {}, columns)), el("tbody", {}, rows)),
  ];
}

/** The review weighs each roll by what was at stake, which a count cannot do. */
function judge({ parts, start_chance }) {
  if (Math.abs(parts.dice) < USUAL_LUCK * start_chance) return "usual";
  return parts.dice > 0 ? "good" : "bad";
}

function row(group, ranking, rolled) {
  const values = ranking.filter((each) => groupOf(each) === group);
  const share = values.reduce((sum, { ways }) => sum + ways, 0) / 36;
  const example = el("span", { "aria-hidden": true }, diceOf(values[0].value));
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, example, say("review.kind", { context: group })),
    el("td", {}, rolled.filter((each) => each === group).length),
    el("td", {}, formatNumber(share * rolled.length, ONE_DECIMAL)),
  );
}
