// Counting down to the end of a turn.

import { serverNow } from "./api.js";
import { $ } from "./dom.js";

const HURRY_SECONDS = 10;

export function runClock(currentDeadline, signal) {
  const clock = $("#clock");
  function tick() {
    const deadline = currentDeadline();
    clock.hidden = !deadline;
    if (!deadline) return;
    const seconds = Math.max(0, Math.floor((Date.parse(deadline) - serverNow()) / 1000));
    clock.textContent = duration(seconds);
    clock.classList.toggle("hurry", seconds < HURRY_SECONDS);
  }
  const ticking = setInterval(tick, 250);
  signal.addEventListener("abort", () => clearInterval(ticking));
}

export function duration(seconds) {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
