// Advice from the analysis. Only against a bot: against a person it would be cheating.

import { button, el } from "./dom.js";
import { listed, say, sentences, text } from "./language.js";
import { attempt } from "./notices.js";
import { mia } from "./service.js";
import { moveName, percent, valueName } from "./words.js";

const MOVES_SHOWN = 4;
const MOST_LIVES = 10; // for which games are solved

/** The service knows which rules are solved, so a game against one bot asks it, once. */
export async function askIfSolved(table) {
  const { players, settings, round, you } = table.game;
  const isAgainstABot = you && players.length === 2 && players.some(({ bot }) => bot);
  if (!round || !isAgainstABot || settings.scoring !== "lives") return;
  if (table.isSolved !== undefined) return;
  table.isSolved = false;
  try {
    const { basis } = await mia.analysePosition({ settings, lives: 1, opponent_lives: 1 });
    table.isSolved = basis === "exact";
    table.draw();
  } catch (error) {
    if (error.code !== "not_solved") table.isSolved = undefined;
  }
}

export function hint(table) {
  const { players, round, you } = table.game;
  const hasAChoice = you?.actions.length && (round.rolled || round.claim);
  if (!table.isSolved || !hasAChoice || players.some(({ lives }) => lives > MOST_LIVES))
    return null;
  if (table.hint) return el("p.advice", { role: "status" }, table.hint);
  return button(say("hint.ask"), () => attempt("hint", () => ask(table)), { look: "quiet" });
}

async function ask(table) {
  await table.learnRanking();
  const { round, you, version } = table.game;
  const advice = await mia.analysePosition(position(table));
  if (table.game.version !== version) return;
  table.hint = round.rolled && !you.roll ? blindClaimInWords(advice) : inWords(advice);
  table.draw();
}

function position({ game: { settings, players, round, you }, me, ranking }) {
  const opponent = players.find(({ bot }) => bot);
  const { claim, previous_claim } = round;
  // A blind claim does not depend on the dice that were thrown away, so the worst stand for them.
  const turn = round.rolled
    ? { to_beat: claim?.value, roll: (you.roll ?? ranking[0]).value }
    : { to_beat: previous_claim?.value, claim: claim.value, claim_kind: claim.kind };
  return { settings, lives: me.lives, opponent_lives: opponent.lives, ...turn };
}

function inWords({ win_chance, moves }) {
  const name = (move) =>
    move.action === "reroll"
      ? text("hint.reroll", { value: valueName(move.value) })
      : moveName(move);
  const shares = moves.map((move) => `${name(move)} (${percent(move.probability)})`);
  if (shares.length > MOVES_SHOWN) shares.splice(MOVES_SHOWN, Infinity, text("hint.others"));
  return sentences(
    say("hint.advice", { moves: moves.length === 1 ? name(moves[0]) : listed(shares) }),
    say("hint.chance", { share: percent(win_chance) }),
  );
}

function blindClaimInWords({ moves, other_moves }) {
  const { value } = [...moves, ...other_moves].find(({ action }) => action === "reroll");
  return say("hint.advice", { moves: moveName({ action: "claim", value }) });
}
