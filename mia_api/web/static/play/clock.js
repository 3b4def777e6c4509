// Counting down to the end of a turn, or of a lobby.

import { $ } from "./dom.js";
import { text } from "./language.js";
import { traffic } from "./service.js";

const HURRY_SECONDS = 10;

// Deadlines are in the service's time, and this device's clock may be wrong.
let serverIsAhead = 0;

traffic.addEventListener("outcome", ({ detail: { response } }) => {
  // The header has whole seconds: take the middle, and ignore what may be rounding.
  const ahead = Date.parse(response?.headers.get("Date")) + 500 - Date.now();
  if (Math.abs(ahead - serverIsAhead) > 1000) serverIsAhead = ahead;
});

export function secondsUntil(time) {
  return time ? (Date.parse(time) - Date.now() - serverIsAhead) / 1000 : Infinity;
}

/** A sheet lies over the felt's clock, so it has one of its own. */
export function runClock(table) {
  const clocks = [$("#clock"), $("#sheet-clock")];
  function tick() {
    const { round, starts_at, expires_at, you } = table.game;
    const deadline = round?.deadline ?? starts_at ?? expires_at;
    const seconds = Math.max(0, Math.floor(secondsUntil(deadline)));
    for (const clock of clocks) {
      clock.hidden = !deadline;
      clock.textContent = deadline ? duration(seconds) : "";
      clock.classList.toggle("hurry", seconds < HURRY_SECONDS);
    }
    $("#sheet-turn").hidden = !(deadline && you?.actions.length);
  }
  const ticking = setInterval(tick, 250);
  table.signal.addEventListener("abort", () => clearInterval(ticking));
}

export function duration(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours) return text("names.hours", { hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
