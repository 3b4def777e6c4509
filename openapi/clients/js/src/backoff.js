import { awaitUnlessAborted } from "./signals.js";

/** @import { Signals } from "./signals.js" */

const FIRST_PAUSE = 0.25;
const LONGEST_PAUSE = 4; // After an outage, the service waits 10 s for players to come back.

/** Pauses that grow, and are partly random so that clients do not all return at once. */
export class Backoff {
  #signals;
  #seconds;
  #pause = FIRST_PAUSE;
  /** @type {number | undefined} */
  #until;

  /** @param {Signals} signals */
  constructor(signals, seconds = Infinity) {
    this.#signals = signals;
    this.#seconds = seconds;
  }

  reset() {
    this.#pause = FIRST_PAUSE;
    this.#until = undefined;
  }

  /**
   * Pauses after a failure. Gives false at once if there is no time for another attempt.
   * @param {Response} [response]
   */
  async wait(response) {
    const atLeast = response ? readRetryAfter(response) : 0;
    const now = Date.now() / 1000;
    this.#until ??= now + this.#seconds;
    if (now + atLeast >= this.#until) return false;
    const pause = Math.min(this.#pause * (0.5 + Math.random() / 2), this.#until - now);
    await this.#sleep(Math.max(atLeast, pause));
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
    return true;
  }

  /** @param {number} seconds */
  async #sleep(seconds) {
    const delay = Math.min(seconds * 1000, 2 ** 31 - 1); // A longer one would end at once.
    let timer = 0;
    const alarm = new Promise((wake) => (timer = setTimeout(wake, delay)));
    await awaitUnlessAborted(alarm, this.#signals).finally(() => clearTimeout(timer));
  }
}

/**
 * Gives it in seconds. A date is compared with the response's own, as our clock may be wrong.
 * @param {Response} response
 */
function readRetryAfter({ headers }) {
  const asked = headers.get("Retry-After") ?? "";
  if (!/[a-z]/i.test(asked)) return Math.max(0, Number(asked) || 0);
  const now = Date.parse(headers.get("Date") ?? "") || Date.now();
  return Math.max(0, (Date.parse(asked) - now) / 1000 || 0);
}
