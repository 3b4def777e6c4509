// A finished game with open dice, round by round, with what was really under the cup.

import { dice } from "./dice.js";
import { el, showSheet } from "./dom.js";
import { faultIn, rollsFromElsewhere } from "./fairness.js";
import { say, sentences, text } from "./language.js";
import { attempt } from "./notices.js";
import { seatAt } from "./seats.js";
import { eventInWords } from "./words.js";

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
  return el("p.checked", {}, say(verdict, { count: values.size, context: values.size === 2 && "both" }));
}

function* lines(table, rolls) {
  const rank = (value) => table.oddsOf(value).rank;
  let cup;
  for (const event of table.history.events) {
    const { seq, type, data } = event;
    cup = rolls.find((each) => each.seq === seq)?.roll ?? cup;
    const words = el("span", {}, eventInWords(table, event));
    if (type === "claimed" || type === "passed") {
      const isBluff = rank(cup.value) < rank(data.value);
      yield el("li", {}, dice(cup.dice), words, isBluff && el("mark", {}, say("replay.bluff")));
    } else if (type === "shown" && words.textContent) {
      yield el("li", {}, dice(cup.dice), words);
    } else if (type === "round_started" || type === "round_ended") {
      yield el("li", { class: type }, words);
    }
  }
}
