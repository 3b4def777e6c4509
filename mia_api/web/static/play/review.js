// After the game: how one player's chance to win went, how their dice fell, and what they missed.

import { button, closeSheet, el, showSheet } from "./dom.js";
import { gradedMoves } from "./grades.js";
import { graph } from "./graph.js";
import { formatNumber, say, sentences, text } from "./language.js";
import { luck } from "./luck.js";
import { attempt } from "./notices.js";
import { gameClient } from "./service.js";
import { chanceInWords, nameOf, percent, plainName } from "./words.js";

const NO_REVIEW = ["not_solved", "limit_reached"];

export function openReview(table) {
  if (table.sharers) return askWhoIsLooking(table);
  attempt("review", async () => {
    const parts = await load(table, table.client, table.me.seat);
    showSheet(text("review.title"), parts);
  });
}

/** The cover of a shared phone. A review tells of rolls that were never lifted. */
function askWhoIsLooking(table) {
  let holder;
  async function lift(seat) {
    const client = gameClient(table.id, table.sharers[seat], { signal: table.signal });
    const parts = await load(table, client, seat).catch((error) => {
      closeSheet(); // It would lie over the notice.
      throw error;
    });
    if (!cover.isConnected || seat !== holder) return; // The phone has changed hands meanwhile.
    const next = button(say("review.next"), () => askWhoIsLooking(table));
    showSheet(text("review.title_of", { name: plainName(table, seat) }), parts, next);
  }
  const choice = ({ seat }) =>
    button(say("phone.i_am", { name: nameOf(table, seat) }), () => {
      holder = seat;
      attempt(`review ${seat}`, () => lift(seat));
    });
  const cover = el(
    "div.fields",
    {},
    el("p", {}, say("review.cover")),
    table.game.players.map(choice),
  );
  showSheet(text("review.whose"), cover);
}

async function load(table, client, seat) {
  const [review, rolls] = await Promise.all([
    client.getReview(seat).catch((error) => {
      if (!NO_REVIEW.includes(error.code)) throw error;
      return { refusal: error.code };
    }),
    client.listOwnRolls(seat, { limit: 500 }).all(),
    table.learnRanking(),
  ]);
  if (review.refusal) {
    const whyNot = el("p.warning", {}, say("review.none", { context: review.refusal }));
    return el("div.review", {}, whyNot, luck(table, rolls));
  }
  const graded = review.decisions.filter(({ grade }) => grade);
  const counts = table.game.finish_reason !== "aborted";
  return el(
    "div.review",
    {},
    counts && chances(table, review, graded),
    review.has_rolls ? luck(table, rolls, review) : el("p.warning", {}, say("review.no_rolls")),
    gradedMoves(table, review.decisions, graded),
    counts && el("p.hint", {}, say("review.basis", { context: review.basis })),
  );
}

function chances(table, review, graded) {
  const { seat, start_chance, result } = review;
  const hasLeft = table.player(seat).status === "left";
  const story = say("review.story", {
    context: hasLeft ? "left" : { 0: "lost", 1: "won" }[result],
    start: chanceInWords(start_chance),
    result: percent(result),
  });
  return [
    el("h3", {}, say("review.chance")),
    graph(table, review.chances, graded),
    el("p", {}, sentences(story, review.parts && say("review.parts"))),
    review.parts && el("dl.parts", {}, bars(partsOf(table, review, hasLeft))),
  ];
}

/** The service counts leaving and the clock's moves as `others`, for which no opponent is to blame. */
function partsOf({ history }, { seat, parts: { dice, mistakes, others }, chances }, hasLeft) {
  const givenUp = hasLeft ? chances.at(-2).win_chance : 0;
  return [
    ["dice", dice],
    ["mistakes", mistakes],
    [history.lastMoveByClock(seat) ? "others_and_clock" : "others", others + givenUp],
    hasLeft && ["leaving", -givenUp],
  ].filter(Boolean);
}

function bars(parts) {
  const longest = Math.max(...parts.map(([, share]) => Math.abs(share)), 0.01);
  return parts.map(([name, share]) => {
    const bar = el(share < 0 ? "i.loss" : "i.gain");
    bar.style.width = `${(50 * Math.abs(share)) / longest}%`;
    const points = formatNumber(Math.round(100 * share), { signDisplay: "exceptZero" });
    return [
      el("dt", {}, say("review.part", { context: name })),
      el("dd", {}, el("span.bar", {}, bar), el("b", {}, points.replace("-", "−"))),
    ];
  });
}
