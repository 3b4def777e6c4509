// A finished game with open dice, round by round, with what was really under the cup.

import { dice } from "./dice.js";
import { el, showSheet } from "./dom.js";
import { faultIn, rollsFromElsewhere } from "./fairness.js";
import { attempt } from "./notices.js";
import { seatAt } from "./seats.js";
import { count, eventInWords } from "./words.js";

export function showReplay(table) {
  attempt("replay", async () => {
    const rolls = await table.client.listRolls({ limit: 500 }).all();
    const checked = await check(table, new Map(rolls.map(({ seq, roll }) => [seq, roll.value])));
    showSheet("What was under the cup", checked, el("ol.replay", {}, [...lines(table, rolls)]));
  });
}

async function check(table, values) {
  if (!crypto.subtle)
    return el("p.warning", {}, "A browser can check the dice only over HTTPS, or on localhost.");
  const fault = await faultIn(table, values);
  if (fault) return el("p.fault", {}, `The check fails. ${fault}`);
  if (rollsFromElsewhere(table).length) {
    return el(
      "p.warning",
      {},
      "Every roll follows from the seed, but not all of yours have entropy from this browser. Unless you made them elsewhere, the service has changed it.",
    );
  }
  const promise = seatAt(table.id).commitment
    ? "was promised when you sat down"
    : "the service now shows";
  return el(
    "p.checked",
    {},
    `Checked in this browser: all ${count(values.size, "roll")} follow from the seed that ${promise}.`,
  );
}

function* lines(table, rolls) {
  const rank = (value) => table.oddsOf(value)?.rank;
  let cup;
  for (const event of table.history.events) {
    const { seq, type, data } = event;
    cup = rolls.find((each) => each.seq === seq)?.roll ?? cup;
    const words = el("span", {}, eventInWords(table, event));
    if (type === "claimed" || type === "passed") {
      const isBluff = rank(cup.value) < rank(data.value);
      yield el("li", {}, dice(cup.dice), words, isBluff && el("mark", {}, "bluff"));
    } else if (type === "shown" && words.textContent) {
      yield el("li", {}, dice(cup.dice), words);
    } else if (type === "round_started" || type === "round_ended") {
      yield el("li", { class: type }, words);
    }
  }
}
