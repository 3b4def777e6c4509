// Bots can end several rounds in one answer. This lines the results up, so that each is seen.

const SECONDS_FOR_ALL = 3.5;
const SECONDS_AT_LEAST = 1.2;
const TICK_MS = 100;

export class Reveals {
  #table;
  #waiting = []; // of round_ended events
  #latest;
  #ticks = 0; // for which the first has been shown
  #timer;

  constructor(table) {
    this.#table = table;
  }

  /** A result that is not news, as after a reload, takes no turn on the table. */
  add(ended, isNews) {
    this.#latest = ended;
    if (!isNews) return;
    this.#waiting.push(ended);
    this.#timer ??= setInterval(() => this.#tick(), TICK_MS);
  }

  /** Reveals never hold up play: a player who moves has seen enough, and the log has the rest. */
  skip() {
    clearInterval(this.#timer);
    [this.#timer, this.#waiting, this.#ticks] = [null, [], 0];
  }

  /** The one to show now, if any. The last one lies there until somebody takes the cup. */
  current() {
    const { round, last_result } = this.#table.game;
    const isUntouched = !round?.rolled && !round?.claim;
    const isLast = this.#latest?.data.result.round_number === last_result?.round_number;
    return this.#waiting[0] ?? (isUntouched && isLast ? this.#latest : undefined);
  }

  #tick() {
    const { round, you } = this.#table.game;
    const isOwnClockRunning = round?.deadline && you?.actions.length;
    const share = isOwnClockRunning ? 0 : SECONDS_FOR_ALL / this.#waiting.length;
    if (++this.#ticks * TICK_MS < 1000 * Math.max(share, SECONDS_AT_LEAST)) return;
    this.#ticks = 0;
    this.#waiting.shift();
    if (isOwnClockRunning || !this.#waiting.length) this.skip();
    this.#table.draw();
  }
}
