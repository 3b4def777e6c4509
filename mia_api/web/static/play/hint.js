// Advice from the analysis. Only against bots: against a person it would be cheating.

import { $, button, el } from "./dom.js";
import { listed, say, sentences, text } from "./language.js";
import { attempt } from "./notices.js";
import { mia } from "./service.js";
import { othersInOrder } from "./standings.js";
import { chanceInWords, moveName, percent, valueName } from "./words.js";

const MOVES_NAMED = 4;
const RARE = 0.05; // Moves that are chosen less often are summed up.

export function hint(table) {
  const { round, you } = table.game;
  const hasAChoice = you?.actions.length && (round.rolled || (round.claim && round.claim_has_dice));
  if (!hasAChoice || !othersInOrder(table).every(({ bot }) => bot)) return null;
  if (table.hint) return el("p.advice", { role: "status" }, table.hint);
  return button(say("hint.ask"), () => attempt("hint", () => ask(table)), { look: "quiet" });
}

async function ask(table) {
  const { version } = table.game;
  const words = await advise(table);
  if (table.game.version !== version) return;
  table.hint = words;
  table.draw();
  $(".advice")?.scrollIntoView({ block: "nearest" });
}

async function advise(table) {
  const { settings, round, you } = table.game;
  if (settings.blind_pass === "same_or_higher") return say("hint.none");
  if (!round.rolled && round.claim.kind === "pass") return say("hint.none", { context: "pass" });
  const advice = await mia.analysePosition({ settings, ...standing(table), ...turn(table.game) });
  return inWords(round.rolled && !you.roll ? blindClaimIn(advice) : advice);
}

function standing(table) {
  const { game, me, history } = table;
  const others = othersInOrder(table);
  if (me.lives !== null) return { lives: me.lives, others_lives: others.map(({ lives }) => lives) };
  return {
    penalties: me.penalties,
    others_penalties: others.map(({ penalties }) => penalties),
    rounds_left: game.settings.rounds - history.counted(game.round.number) + 1,
  };
}

function turn({ round: { rolled, claim, previous_claim }, you }) {
  // A blind claim does not depend on the dice that were thrown away, so any can stand for them.
  if (rolled) return { to_beat: claim?.value, roll: you.roll?.value ?? 32 };
  return { to_beat: previous_claim?.value, claim: claim.value, claim_kind: claim.kind };
}

function blindClaimIn({ basis, moves, other_moves }) {
  const { value, win_chance } = [...moves, ...other_moves].find(
    ({ action }) => action === "reroll",
  );
  return { basis, win_chance, moves: [{ action: "claim", value, probability: 1 }] };
}

function inWords({ basis: context, win_chance, moves }) {
  const name = (move) =>
    move.action === "reroll"
      ? text("hint.reroll", { value: valueName(move.value) })
      : moveName(move);
  const rare = moves.filter(
    (move, index) => index >= MOVES_NAMED || (index && move.probability < RARE),
  );
  const named = rare.length > 1 ? moves.slice(0, -rare.length) : moves;
  const shares = named.map((move) => `${name(move)} (${percent(move.probability)})`);
  if (rare.length > 1) {
    const share = percent(rare.reduce((sum, { probability }) => sum + probability, 0));
    shares.push(text("hint.others", { count: rare.length, share }));
  }
  const isMixed = moves.length > 1;
  return sentences(
    say("hint.advice", {
      context,
      moves: isMixed ? listed(shares, "disjunction") : name(moves[0]),
    }),
    isMixed && say("hint.shares"),
    say("hint.chance", { context, share: chanceInWords(win_chance) }),
  );
}
