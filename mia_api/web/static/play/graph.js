// The line of a player's chance to win, with a mark at each graded move.

import { el } from "./dom.js";
import { say, text } from "./language.js";
import { percent } from "./words.js";

const TOPS = [0.1, 0.2, 0.5]; // At a crowded table, the line would otherwise lie on the floor.
const MOST_LABELS = 7; // of rounds
const MOST_NUMBERED = 9; // More numbers would lie on each other.

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat());
  return node;
}

/** Places are percentages, so the line stretches with the screen and the text does not. */
export function graph(table, chances, graded) {
  const top = TOPS.find((share) => chances.every(({ win_chance }) => win_chance <= share)) ?? 1;
  const points = chances.map(({ seq, win_chance }, index) => ({
    seq,
    x: (100 * index) / (chances.length - 1),
    y: 100 - (100 * win_chance) / top,
  }));
  const drawing = svg(
    "svg",
    { role: "img", "aria-label": text("review.graph") },
    [0, 0.5, 1].flatMap((height) => level(height, top)),
    roundLabels(table, points),
    curve(points),
    graded.map((each, index) => mark(points, each, graded.length <= MOST_NUMBERED && index + 1)),
  );
  return el("figure.graph", {}, drawing, el("figcaption", {}, say("review.rounds")));
}

function level(height, top) {
  const y = `${100 - 100 * height}%`;
  return [
    svg("line", { x1: 0, x2: "100%", y1: y, y2: y }),
    svg("text", { x: -10, y, class: "level" }, percent(height * top)),
  ];
}

function roundLabels({ game, history }, points) {
  const starts = points.filter(({ seq }) => history.at(seq).type === "round_started");
  const step = Math.ceil(starts.length / MOST_LABELS);
  let last = -Infinity;
  return starts.flatMap(({ seq, x }, index) => {
    if (index % step || x - last < 100 / (2 * MOST_LABELS)) return [];
    last = x;
    const { roundNumber } = history.at(seq);
    const number = game.settings.scoring === "points" ? history.counted(roundNumber) : roundNumber;
    return [
      svg("line", { x1: `${x}%`, x2: `${x}%`, y1: 0, y2: "100%", class: "round" }),
      svg("text", { x: `${x}%`, y: "100%", dy: 18 }, number),
    ];
  });
}

function curve(points) {
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  return svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polygon", { points: `0,100 ${line} 100,100` }),
    svg("polyline", { points: line }),
  );
}

/** A game without stored rolls has no point for a move, so the one before it is marked. */
function mark(points, { seq, grade }, number) {
  const { x, y } = points.findLast((point) => point.seq <= seq);
  const cy = y < 20 ? 22 : -22; // The number stands off the line, on the side that has room.
  const pin = [
    svg("line", { y2: cy }),
    svg("circle", { cy, r: 9 }),
    svg("text", { y: cy }, number),
  ];
  const place = { x: `${x}%`, y: `${y}%`, class: `mark ${grade}` };
  return svg("svg", place, number ? pin : [], svg("circle", { r: 4 }));
}
