// What everybody at the table sees: the players, the cup, and what is said to be under it.

import { cup, dice } from "./dice.js";
import { $, el, redraw, say } from "./dom.js";
import { oddsInWords } from "./rules.js";
import { count, nameOf, resultInWords, roundName, valueName, verdict } from "./words.js";

const OUT = { no_lives: "out", timed_out: "timed out", left: "left", removed: "removed" };

export function drawFelt(table) {
  const { players, round } = table.game;
  const mine = players.indexOf(table.me);
  const others = [...players.slice(mine + 1), ...players.slice(0, Math.max(mine, 0))]; // in turn
  redraw(
    $("#others"),
    others.map((player) => place(table, player)),
  );
  redraw($("#me"), table.me && place(table, table.me));
  redraw($("#round"), round && roundName(table, round.number));

  const ended = table.reveals.current();
  const [scene, ...caption] = ended ? reveal(table, ended) : standing(table);
  redraw($("#scene"), scene);
  redraw($("#caption"), caption);
}

function place(table, player) {
  const { game } = table;
  const { seat, name, bot, status, out_reason } = player;
  const isOut = status !== "active";
  const hasWon = game.winner_seats.includes(seat);
  const note = [
    player === table.me && "you",
    bot && !name.toLowerCase().includes(bot) && `${bot} bot`,
    isOut && (OUT[out_reason] ?? "out"),
    hasWon && "winner",
  ];
  return el(
    `li.player${isOut ? ".out" : ""}${hasWon ? ".winner" : ""}`,
    { "aria-current": seat === game.round?.turn_seat },
    el("span.name", {}, nameOf(table, seat), el("small", {}, note.filter(Boolean).join(", "))),
    score(player, game.settings),
  );
}

function score({ lives, penalties }, settings) {
  if (lives === null) return el("span.score", {}, count(penalties, "penalty", "penalties"));
  const beads = Array.from({ length: settings.lives }, (_, n) => el(n < lives ? "i.life" : "i"));
  return el("span.score", { role: "img", "aria-label": count(lives, "life", "lives") }, beads);
}

function reveal(table, ended) {
  const { result } = ended.data;
  return [
    scene(result.roll, "Lifted"),
    el("p.lead", {}, roundName(table, result.round_number)),
    el("p.verdict", {}, verdict(result)),
    el("p", {}, resultInWords(table, ended)),
  ];
}

function standing(table) {
  const { status, round, you } = table.game;
  if (!round) {
    const words = status === "lobby" ? "In the lobby" : "Game over";
    return [scene(), el("p.verdict", {}, words)];
  }
  // A player looks under the cup while they have it, and the dice are the ones that they rolled.
  const cupNow = scene(round.turn_seat === you?.seat && you.roll, "Only you see these");
  if (!round.claim) {
    const opener = nameOf(table, round.turn_seat);
    return [cupNow, el("p.lead", {}, say`${opener} opens`), el("p.verdict", {}, "No claim yet")];
  }
  const { seat, value, kind } = round.claim;
  const who = nameOf(table, seat);
  const verb = { pass: "passes it on as", reroll: "rolls blind and claims" }[kind] ?? "claims";
  const lead = table.history.isByClock(round.claim)
    ? say`For ${who}, the clock claims`
    : say`${who} ${verb}`;
  return [
    cupNow,
    el("p.lead", {}, lead),
    el("p.claim", {}, valueName(value)),
    el("p", {}, oddsInWords(table, value)),
  ];
}

function scene(roll, label) {
  if (!roll) return el("div.scene", {}, cup());
  return el("div.scene.lifted", {}, dice(roll.dice), cup(), el("small", {}, label));
}
