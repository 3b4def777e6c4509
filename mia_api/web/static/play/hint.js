// Advice from the analysis. Only against a bot: against a person it would be cheating.

import { button, el } from "./dom.js";
import { attempt } from "./notices.js";
import { mia } from "./service.js";
import { moveName, percent } from "./words.js";

const MOVES_SHOWN = 4;

export function hint(table) {
  const { players, round, you } = table.game;
  const isAgainstABot = players.length === 2 && players.some(({ bot }) => bot);
  const hasAChoice = you?.actions.length && (round.rolled ? you.roll : round.claim);
  if (!isAgainstABot || !hasAChoice) return null;
  if (table.hint) return el("p.advice", { role: "status" }, table.hint);
  return button("Hint", () => attempt("hint", () => ask(table)), { look: "quiet" });
}

async function ask(table) {
  const { game } = table;
  let words;
  try {
    words = inWords(await mia.analysePosition(position(table)));
  } catch (error) {
    if (error.status !== 422) throw error;
    words = "There are no hints under these rules.";
  }
  if (table.game !== game) return;
  table.hint = words;
  table.draw();
}

function position({ game: { settings, players, round, you }, me }) {
  const opponent = players.find(({ bot }) => bot);
  const { claim, previous_claim } = round;
  const turn = round.rolled
    ? { to_beat: claim?.value, roll: you.roll.value }
    : { to_beat: previous_claim?.value, claim: claim.value, claim_kind: claim.kind };
  return { settings, lives: me.lives, opponent_lives: opponent.lives, ...turn };
}

function inWords({ win_chance, moves }) {
  const shares = moves.map((move) => `${moveName(move)} (${percent(move.probability)})`);
  const more = moves.length > MOVES_SHOWN ? " and others" : "";
  const advice = moves.length === 1 ? moveName(moves[0]) : shares.slice(0, MOVES_SHOWN).join(", ");
  return `Perfect play: ${advice}${more}. It wins ${percent(win_chance)} of games from here.`;
}
