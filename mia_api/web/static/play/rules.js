// This game's rules in words: in brief, in full, and what each move means under them.

import { duration } from "./clock.js";
import { diceOf } from "./dice.js";
import { el, showSheet } from "./dom.js";
import { say, sentences, text } from "./language.js";
import { attempt } from "./notices.js";
import { atMost, othersInOrder } from "./standings.js";
import { MIA, cost, nameOf, percent, valueName } from "./words.js";

const endsEarly = ({ scoring, game_ends }) =>
  scoring === "lives" && game_ends === "first_player_out";
const mayEqual = (settings, value) =>
  settings.equal_claims || (settings.equal_mia && value === MIA);

export function rulesInBrief(settings) {
  const { mia_challenger_loses: real, mia_liar_loses: bluffed, turn_seconds } = settings;
  const rules = [
    settings.scoring === "points"
      ? text("brief.rounds", { count: settings.rounds })
      : cost(settings, settings.lives),
    settings.little_mia && text("brief.little_mia"),
    settings.reversed_pairs && text("settings.reversed_pairs"),
    settings.blind_pass !== "off" && text("brief.blind_pass"),
    settings.blind_reroll && text("brief.blind_reroll"),
    settings.equal_claims && text("brief.equal_claims"),
    !settings.equal_claims && settings.equal_mia && text("settings.equal_mia"),
    !settings.allow_concede && text("brief.no_conceding"),
    real !== 2 && text("brief.real_mia", { amount: real }),
    bluffed !== 1 && text("brief.false_mia", { amount: bluffed }),
    text("brief.show_mia", { context: settings.show_mia }),
    settings.toast_roll && text("brief.toast", { value: settings.toast_roll }),
    settings.reverse_roll && text("brief.reverse", { value: settings.reverse_roll }),
    text("brief.opener", { context: settings.next_opener }),
    endsEarly(settings) && text("brief.ends_early"),
    turn_seconds && text("brief.turn", { time: duration(turn_seconds) }),
  ];
  return rules.filter(Boolean).join(" · ");
}

export function showRules(table) {
  attempt("rules", async () => {
    await table.learnRanking();
    showSheet(
      text("rules.title"),
      el("h3", {}, say("rules.ranking")),
      el("ol.ranking", {}, table.ranking.toReversed().map(rank)),
      el("h3", {}, say("rules.how")),
      el(
        "ul.rules",
        {},
        rulesInFull(table.game).map((rule) => rule && el("li", {}, rule)),
      ),
    );
  });
}

function rulesInFull({ settings, open_dice }) {
  const { blind_pass, turn_seconds, away_seconds } = settings;
  const one = { cost: cost(settings, 1) };
  const shows = [MIA, settings.toast_roll, settings.reverse_roll]
    .filter((value) => ifShown(settings, value))
    .map((value) =>
      sentences(say("rules.show", { value: valueName(value) }), ifShown(settings, value)),
    );
  return [
    say("rules.roll"),
    say(settings.equal_claims ? "rules.match" : "rules.raise"),
    say("rules.challenge", one),
    say("rules.mia", {
      real: cost(settings, settings.mia_challenger_loses),
      bluffed: cost(settings, settings.mia_liar_loses),
    }),
    say("rules.hidden_mia", one),
    settings.allow_concede && say("rules.concede", one),
    settings.equal_mia && say("rules.equal_mia"),
    settings.blind_reroll && say("rules.reroll"),
    say("rules.pass", { context: blind_pass }),
    ...shows,
    say("rules.opener", { context: settings.next_opener }),
    say("rules.void", { context: settings.scoring }),
    goal(settings),
    away_seconds > 0 && say("rules.away", { time: duration(away_seconds) }),
    turn_seconds + away_seconds > 0 &&
      sentences(say("rules.clock"), say("rules.timeouts", { count: settings.max_timeouts })),
    open_dice && say("rules.open_dice"),
  ];
}

function ifShown(settings, value, nextPlayer = {}) {
  if (!value) return null;
  if (value === settings.toast_roll) return say("meanings.toast");
  if (value === settings.reverse_roll) return say("meanings.reverse");
  const { show_mia, mia_challenger_loses } = settings;
  const amount = show_mia === "next_player" ? atMost(mia_challenger_loses, nextPlayer) : 1;
  return say("meanings.show", { context: show_mia, cost: cost(settings, amount) });
}

function goal(settings) {
  if (settings.scoring === "points") return say("rules.fewest_wins", { count: settings.rounds });
  return say(endsEarly(settings) ? "rules.most_wins" : "rules.last_wins");
}

function rank({ value, kind }) {
  const name = kind === "little_mia" ? text("names.little_mia") : valueName(value);
  return el(`li.${kind}`, {}, diceOf(value), name);
}

export function meaningOf(table, action) {
  const { settings, round, you } = table.game;
  const { seat, value } = round.claim ?? {};
  const claimed = { context: value === MIA && "mia", value: valueName(value) };
  const stake = (player, forMia) => cost(settings, value === MIA ? atMost(forMia, player) : 1);
  switch (action) {
    case "roll":
      if (!value) return say("meanings.open");
      if (!round.claim_has_dice) return say("meanings.roll_anew", claimed);
      return say(mayEqual(settings, value) ? "meanings.match" : "meanings.beat", claimed);
    case "challenge":
      return say("meanings.challenge", {
        ...claimed,
        name: nameOf(table, seat),
        yours: stake(table.me, settings.mia_challenger_loses),
        theirs: stake(table.player(seat), settings.mia_liar_loses),
      });
    case "concede":
      return say("meanings.concede", {
        context: table.me.lives === 1 && "last",
        cost: cost(settings, 1),
      });
    case "claim":
      if (!you.roll || you.claims.includes(you.roll.value)) return say("meanings.claim");
      return say("meanings.bluff", { ...claimed, context: you.actions.includes("show") && "show" });
    case "show":
      return ifShown(settings, you.roll.value, othersInOrder(table)[0]);
    case "reroll":
      return say("meanings.reroll");
    case "pass":
      return say("meanings.pass");
  }
}

export function oddsInWords(table, value) {
  const odds = table.oddsOf(value);
  if (!odds) return null;
  const mayMatch = mayEqual(table.game.settings, value);
  const count = odds.ways_at_least - (mayMatch ? 0 : odds.ways);
  if (count === 0) return say("odds.unbeatable");
  return sentences(
    say("odds.kind", { context: odds.kind }),
    say(mayMatch ? "odds.match" : "odds.beat", { count, share: percent(count / 36) }),
  );
}
