// What everybody at the table sees: the players, the cup, and what is said to be under it.

import { cup, dice } from "./dice.js";
import { $, el, redraw } from "./dom.js";
import { say, text } from "./language.js";
import { offerReactions } from "./reactions.js";
import { oddsInWords, showRules } from "./rules.js";
import { playerAfter } from "./standings.js";
import {
  MIA,
  REACTIONS,
  cost,
  eventInWords,
  isReverse,
  nameOf,
  playerName,
  resultInWords,
  roundName,
  valueName,
  verdict,
} from "./words.js";

const CROWD = 5;

export function drawFelt(table) {
  const { players, round, settings, you } = table.game;
  const nearest = table.sharers ? table.player(round?.turn_seat) : table.me;
  const index = players.indexOf(nearest);
  const clockwise = [...players.slice(index + 1), ...players.slice(0, Math.max(index, 0))];
  redraw(
    $("#others"),
    clockwise.map((player) => place(table, player)),
  );
  redraw($("#me"), nearest && place(table, nearest));
  const number = table.reveals.past?.roundNumber ?? round?.number;
  redraw($("#round"), number && [roundName(table, number), direction(table.game)]);
  $("#rules").onclick = () => showRules(table);
  $("#react").onclick = () => offerReactions(table);
  $("#react").hidden = !(settings.reactions && you);

  const ended = table.reveals.current();
  const [scene, ...caption] = ended ? reveal(table, ended) : standing(table);
  redraw($("#scene"), scene);
  redraw($("#caption"), caption);
}

function direction({ direction, settings }) {
  if (!settings.reverse_roll) return null;
  const [arrow, key] = direction === 1 ? ["↻", "felt.clockwise"] : ["↺", "felt.anticlockwise"];
  return el("span.direction", { role: "img", "aria-label": text(key) }, arrow);
}

function place(table, player) {
  const { game } = table;
  const { past } = table.reveals;
  const shown = past ? playerAfter(table, player, past) : player;
  const { seat, status, out_reason, away } = shown;
  const hasWon = !past && game.winner_seats.includes(seat);
  const isOut = status !== "active";
  const notes = [
    player === table.me && text("felt.you"),
    botNote(player, game),
    away && text("felt.away"),
    isOut && text("felt.out", { context: out_reason }),
    hasWon && text("felt.winner"),
  ].filter(Boolean);
  const looks = [isOut && ".out", away && ".away", hasWon && ".winner"].filter(Boolean);
  const reaction = REACTIONS[table.reactions.get(seat)?.reaction];
  const name = el("span.name", {}, nameOf(table, seat), el("small", {}, notes.join(", ")));
  return el(
    `li.player${looks.join("")}`,
    { "aria-current": !past && seat === game.round?.turn_seat },
    el("span.who", {}, name, reaction && el("span.bubble", { "aria-hidden": true }, reaction)),
    score(shown, game.settings),
  );
}

/** At a crowded table, "Bot 2" has no room for its level. */
function botNote(player, { players }) {
  if (!player.bot) return null;
  if (playerName(player) === player.name) return text("felt.bot", { context: player.bot });
  return players.length <= CROWD && text(`levels.${player.bot}`);
}

function score({ lives, penalties }, settings) {
  if (lives === null) return el("span.score", {}, cost(settings, penalties));
  const beads = Array.from({ length: settings.lives }, (_, n) => el(n < lives ? "i.life" : "i"));
  return el("span.score", { role: "img", "aria-label": cost(settings, lives) }, beads);
}

function reveal(table, ended) {
  const { result } = ended.data;
  return [
    scene(result.roll, result.kind === "show" ? "felt.shown" : "felt.lifted"),
    el("p.lead", {}, roundName(table, result.round_number)),
    el("p.verdict", {}, verdict(result)),
    el("p", {}, resultInWords(table, ended)),
  ];
}

function standing(table) {
  const { status, round, you } = table.game;
  if (!round) return [scene(), el("p.verdict", {}, say("felt.status", { context: status }))];

  const { lastMove } = table.history;
  const reverse = lastMove && isReverse(table, lastMove) && eventInWords(table, lastMove);
  // A player looks under the cup while they have it, and the dice are the ones that they rolled.
  const cupNow =
    reverse && !round.rolled
      ? scene(lastMove.data.roll, "felt.shown")
      : scene(round.turn_seat === you?.seat && you.roll, "felt.only_you");
  if (!round.claim) {
    return [
      cupNow,
      el("p.lead", {}, say("felt.opens", { name: nameOf(table, round.turn_seat) })),
      el("p.verdict", {}, say("felt.no_claim")),
      el("p", {}, reverse),
    ];
  }
  const { seat, value, kind } = round.claim;
  const isByClock = lastMove?.byClock && lastMove.data.seat === seat;
  const lead = { context: isByClock ? "by_clock" : kind, name: nameOf(table, seat) };
  return [
    cupNow,
    el("p.lead", {}, round.claim_has_dice ? say("felt.claims", lead) : say("felt.still_stands")),
    el(value === MIA ? "p.claim.word" : "p.claim", {}, valueName(value)),
    reverse ? el("p", {}, reverse) : el("p.odds", {}, oddsInWords(table, value)),
  ];
}

function scene(roll, label) {
  if (!roll) return el("div.scene", {}, cup());
  return el("div.scene.lifted", {}, dice(roll.dice), cup(), el("small", {}, say(label)));
}
