// What everybody at the table sees: the players, the cup, and what is said to be under it.

import { cup, dice } from "./dice.js";
import { $, el, redraw, say } from "./dom.js";
import { count, nameOf, oddsInWords, resultInWords, valueName, verdict } from "./words.js";

export function drawFelt(table) {
  const { players, you } = table.game;
  const mine = players.findIndex(({ seat }) => seat === you?.seat);
  const others = [...players.slice(mine + 1), ...players.slice(0, Math.max(mine, 0))]; // in turn
  redraw($("#others"), others.map((player) => place(table, player)));
  redraw($("#me"), you && place(table, players[mine]));

  const result = table.reveals.current(table.game);
  const [scene, ...caption] = result ? reveal(table, result) : standing(table);
  redraw($("#scene"), scene);
  redraw($("#caption"), caption);
}

function place({ game }, player) {
  const { seat, name, bot, status } = player;
  const isOut = status !== "active";
  const hasWon = game.winner_seats.includes(seat);
  const note = [
    seat === game.you?.seat && "you",
    bot && !name.toLowerCase().includes(bot) && `${bot} bot`,
    isOut && (status === "left" ? "left" : "out"),
    hasWon && "winner",
  ];
  return el(
    `li.player${isOut ? ".out" : ""}${hasWon ? ".winner" : ""}`,
    { "aria-current": seat === game.round?.turn_seat },
    el("span.name", {}, el("bdi", {}, name), el("small", {}, note.filter(Boolean).join(", "))),
    score(player, game.settings),
  );
}

function score({ lives, penalties }, settings) {
  if (lives === null) return el("span.score", {}, count(penalties, "penalty", "penalties"));
  const beads = Array.from({ length: settings.lives }, (_, n) => el(n < lives ? "i.life" : "i"));
  return el("span.score", { role: "img", "aria-label": count(lives, "life", "lives") }, beads);
}

function reveal(table, result) {
  return [
    scene(result.roll, `Lifted in round ${result.round_number}`),
    el("p.lead", {}, `Round ${result.round_number}`),
    el("p.verdict", {}, verdict(result)),
    el("p", {}, resultInWords(table, result)),
  ];
}

function standing(table) {
  const { status, round, you } = table.game;
  if (!round) {
    const words = status === "lobby" ? "In the lobby" : "Game over";
    return [scene(), el("p.verdict", {}, words)];
  }
  // A player looks under the cup on their own turn. After that it is in other hands.
  const mayLook = round.rolled && round.turn_seat === you?.seat;
  const cupNow = scene(mayLook && you.roll, "Only you see these");
  if (!round.claim) {
    const opener = nameOf(table, round.turn_seat);
    return [cupNow, el("p.lead", {}, say`${opener} opens`), el("p.verdict", {}, "No claim yet")];
  }
  const { seat, value, kind } = round.claim;
  const verb = { pass: "passes it on as", reroll: "rolls blind and claims" }[kind] ?? "claims";
  return [
    cupNow,
    el("p.lead", {}, say`${nameOf(table, seat)} ${verb}`),
    el("p.claim", {}, valueName(value)),
    el("p", {}, oddsInWords(table, value)),
  ];
}

function scene(roll, label) {
  if (!roll) return el("div.scene", {}, cup());
  return el("div.scene.lifted", {}, dice(roll.dice), cup(), el("small", {}, label));
}
