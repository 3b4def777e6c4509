// A finished game with open dice, round by round, with what was really under the cup.

import { dice } from "./dice.js";
import { el, showSheet } from "./dom.js";
import { faultIn, rollsFromElsewhere } from "./fairness.js";
import { say, sentences, text } from "./language.js";
import { attempt } from "./notices.js";
import { seatAt } from "./seats.js";
import { eventInWords, isReverse, nameOf, valueName } from "./words.js";

const TOLD = ["round_started", "rolled", "rerolled", "claimed", "passed", "shown", "round_ended"];

export function showReplay(table) {
  attempt("replay", async () => {
    await table.learnRanking(); // Without it, no bluff would be marked.
    const rolls = await table.client.listRolls({ limit: 500 }).all();
    const checked = await check(table, new Map(rolls.map(({ seq, roll }) => [seq, roll.value])));
    showSheet(text("replay.title"), checked, el("ol.replay", {}, [...lines(table, rolls)]));
  });
}

async function check(table, values) {
  if (!crypto.subtle) return el("p.warning", {}, say("replay.needs_https"));
  const fault = await faultIn(table, values);
  if (fault) return el("p.fault", {}, sentences(say("replay.fails"), fault));
  if (rollsFromElsewhere(table).length) return el("p.warning", {}, say("replay.from_elsewhere"));
  const verdict = seatAt(table.id).commitment ? "replay.as_promised" : "replay.as_shown";
  return el(
    "p.checked",
    {},
    say(verdict, { count: values.size, context: values.size === 2 && "both" }),
  );
}

/** Each roll has one line with its dice. That is the line of its claim, if it got one. */
function* lines(table, rolls) {
  const rollAt = new Map(rolls.map((each) => [each.seq, each]));
  const events = table.history.events.filter(({ type }) => TOLD.includes(type));
  let cup;
  for (const [index, event] of events.entries()) {
    const { seq, type, data } = event;
    if (rollAt.has(seq)) {
      cup = { ...rollAt.get(seq), isBlind: type === "rerolled" };
      const next = events[index + 1];
      if (next?.type === "claimed" || (next && isReverse(table, next))) continue;
      const [name, value] = [nameOf(table, data.seat), valueName(cup.roll.value)];
      yield line(cup, say("replay.roll", { context: type, name, value }));
    } else if (type === "claimed" || type === "passed") {
      yield line(
        type === "claimed" && cup,
        claimInWords(table, event, cup),
        mark(table, event, cup),
      );
    } else if (isReverse(table, event)) {
      yield line(cup, eventInWords(table, event));
    } else if (type !== "shown") {
      yield el("li", { class: type }, el("span", {}, eventInWords(table, event)));
    }
  }
}

function line(cup, words, mark) {
  return el("li.move", {}, cup && dice(cup.roll.dice), el("span", {}, words), mark);
}

function claimInWords(table, event, { isBlind }) {
  const { type, data, byClock } = event;
  if (type === "passed" || !isBlind || byClock) return eventInWords(table, event);
  const value = el("b", {}, valueName(data.value));
  return say("replay.blind_claim", { name: nameOf(table, data.seat), value });
}

/** A false claim is a bluff only if its claimer chose it, and had seen the dice. */
function mark(table, { data, byClock }, { seat, roll, isBlind }) {
  if (table.oddsOf(roll.value).rank >= table.oddsOf(data.value).rank) return null;
  const isBluff = seat === data.seat && !isBlind && !byClock;
  return isBluff ? el("mark", {}, say("replay.bluff")) : el("small", {}, say("replay.too_high"));
}
