// This game's rules in words: in brief, in full, and what each move means under them.

import { duration } from "./clock.js";
import { dice } from "./dice.js";
import { el, say, showSheet } from "./dom.js";
import { MIA, cost, count, nameOf, percent, valueName } from "./words.js";

export const OPEN_DICE = "The dice are open: once the game is over, everyone sees every roll.";

const OPENERS = {
  loser: "the loser",
  winner: "the winner",
  challenger: "the challenger",
  after_loser: "the player after the loser",
};

export function rulesInBrief(settings) {
  const rules = [
    settings.scoring === "points"
      ? count(settings.rounds, "round")
      : count(settings.lives, "life", "lives"),
    settings.little_mia && "little Mia",
    settings.reversed_pairs && "11 is the top pair",
    settings.blind_pass !== "off" && "blind pass",
    settings.blind_reroll && "blind reroll",
    settings.equal_claims ? "equal claims" : settings.equal_mia && "Mia answers Mia",
    !settings.allow_concede && "no conceding",
    settings.mia_challenger_loses !== 2 && `a real Mia costs ${settings.mia_challenger_loses}`,
    settings.mia_liar_loses !== 1 && `a false Mia costs ${settings.mia_liar_loses}`,
    settings.show_mia === "next_player" && "a shown Mia costs the next player",
    settings.show_mia === "all_others" && "a shown Mia costs everyone else",
    settings.toast_roll && `${settings.toast_roll} is a toast`,
    settings.reverse_roll && `${settings.reverse_roll} reverses`,
    settings.next_opener !== "loser" && `${OPENERS[settings.next_opener]} opens`,
    endsEarly(settings) && "ends when one is out",
    settings.turn_seconds && `${duration(settings.turn_seconds)} a turn`,
  ];
  return rules.filter(Boolean).join(" · ");
}

const endsEarly = ({ scoring, game_ends }) =>
  scoring === "lives" && game_ends === "first_player_out";
const mayEqual = (settings, value) =>
  settings.equal_claims || (settings.equal_mia && value === MIA);

export function showRules({ game: { settings, open_dice }, ranking }) {
  const pay = (amount) => cost(settings, amount);
  const rules = [
    "Roll in secret, and claim a value, true or not. The higher die goes first: a 3 and a 5 are 53.",
    `The next player rolls and must claim ${settings.equal_claims ? "as much or more" : "more"}, or else challenges.`,
    `A challenge lifts the cup. If the dice are lower than the claim, that costs the claimer ${pay(1)}. If not, the challenger pays.`,
    `Challenging a real Mia costs ${pay(settings.mia_challenger_loses)}, and being caught with a false one ${pay(settings.mia_liar_loses)}.`,
    settings.allow_concede && `Mia can be conceded, unseen, for ${pay(1)}.`,
    settings.equal_mia && "Mia may be answered by rolling and claiming Mia.",
    settings.blind_reroll && "After looking, you may roll once more, and claim without looking.",
    settings.blind_pass !== "off" &&
      "Instead of rolling, you may pass the cup on unseen with a claim of your own.",
    ...[MIA, settings.toast_roll, settings.reverse_roll]
      .filter((value) => ifShown(settings, value))
      .map((value) => `You may show ${valueName(value)}. ${ifShown(settings, value)}`),
    `The next round is opened by ${OPENERS[settings.next_opener]}.`,
    goal(settings),
    settings.turn_seconds &&
      "When your time runs out, the clock moves for you. " +
        `After ${count(settings.max_timeouts, "timeout")} in a row, you are out.`,
    open_dice && OPEN_DICE,
  ];
  showSheet(
    "The rules",
    el("h3", {}, "From the highest to the lowest"),
    el("ol.ranking", {}, ranking.toReversed().map(rank)),
    el("h3", {}, "How this game is played"),
    el(
      "ul.rules",
      {},
      rules.filter(Boolean).map((rule) => el("li", {}, rule)),
    ),
  );
}

function ifShown(settings, value) {
  if (!value) return null;
  if (value === settings.toast_roll) return "Nobody loses, and you open a new round.";
  if (value === settings.reverse_roll) return "Play turns round, and any claim still stands.";
  return {
    next_player: `The next player pays ${cost(settings, settings.mia_challenger_loses)}.`,
    all_others: `Everyone else pays ${cost(settings, 1)}.`,
  }[settings.show_mia];
}

function goal(settings) {
  if (settings.scoring === "points")
    return `After ${count(settings.rounds, "round")}, the fewest penalties win.`;
  return endsEarly(settings)
    ? "When anyone has no lives left, the most lives win."
    : "The last player with a life wins.";
}

function rank({ value, kind }) {
  const name = kind === "little_mia" ? "31, little Mia" : valueName(value);
  return el(`li.${kind}`, {}, dice([Math.floor(value / 10), value % 10]), name);
}

export function meaningOf(table, action) {
  const { settings, round, you } = table.game;
  const { seat, value } = round.claim ?? {};
  const [pay, claimed] = [(amount) => cost(settings, amount), valueName(value)];
  const [ifTrue, ifFalse] =
    value === MIA ? [settings.mia_challenger_loses, settings.mia_liar_loses] : [1, 1];
  const enough = value === MIA ? "Mia" : `${claimed} or higher`;
  const beat = !mayEqual(settings, value) ? "beat" : value === MIA ? "match" : "match or beat";
  const mustBluff = you.roll && !you.claims.includes(you.roll.value);
  return {
    roll: value
      ? `${round.claim_has_dice ? "Believe it" : "Shake the cup"}, and ${beat} ${claimed}.`
      : "Only you will see the dice.",
    show: ifShown(settings, you.roll?.value),
    reroll: "Nobody sees the new dice, not even you. Then you claim.",
    challenge: say`Lift the cup. If it is ${enough}, you pay ${pay(ifTrue)}. If not, ${nameOf(table, seat)} pays ${pay(ifFalse)}.`,
    concede: `Believe it, and pay ${table.me.lives === 1 ? "your last life" : pay(1)}. The cup stays down.`,
    claim: mustBluff
      ? `That does not beat ${claimed}, so ${you.actions.includes("show") ? "show it, or " : ""}bluff:`
      : "Claim a value, true or not. Low to high:",
    pass: "Or pass the cup on unseen, and answer for it as:",
  }[action];
}

export function oddsInWords(table, value) {
  const odds = table.oddsOf(value);
  if (!odds) return null;
  const mayMatch = mayEqual(table.game.settings, value);
  const ways = odds.ways_at_least - (mayMatch ? 0 : odds.ways);
  const kind = { pair: "A pair. ", little_mia: "Little Mia. " }[odds.kind] ?? "";
  if (ways === 0) return "No roll beats it.";
  return `${kind}${ways} in 36 rolls ${mayMatch ? "match or beat" : "beat"} it (${percent(ways / 36)}).`;
}
