// On a small screen the felt and the hand can scroll. These are the signs that they do.

import { $ } from "./dom.js";
import { text } from "./language.js";

const SLACK = 4; // pixels that can be cut off without hiding anything

export function watchOverflow({ signal }) {
  const sizes = new ResizeObserver(markOverflow);
  for (const area of [$(".far"), $("#hand")]) {
    area.onscroll = markOverflow;
    sizes.observe(area);
  }
  signal.addEventListener("abort", () => sizes.disconnect());
  $("#more").onclick = () => $(".far").scrollBy(0, -$(".far").clientHeight / 2);
}

export function markOverflow() {
  for (const area of [$(".far"), $("#hand")]) {
    const parts = area.querySelectorAll("li, button, h2, p");
    area.classList.toggle("more-above", countBeyond(area, parts, "top") > 0);
    area.classList.toggle("more-below", countBeyond(area, parts, "bottom") > 0);
  }
  const count = countBeyond($(".far"), $("#others").children, "top");
  $("#more").hidden = !count;
  $("#more").textContent = text("felt.more", { count });
}

function countBeyond(area, parts, edge) {
  const sign = edge === "top" ? -1 : 1;
  const limit = area.getBoundingClientRect()[edge];
  const isBeyond = (box) => box.height > 0 && sign * (box[edge] - limit) > SLACK;
  return [...parts].filter((part) => isBeyond(part.getBoundingClientRect())).length;
}
