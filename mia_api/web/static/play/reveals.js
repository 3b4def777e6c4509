// Bots can end several rounds in one answer. This lines the results up, so that each is seen.

const SECONDS_FOR_ALL = 3.5;
const SECONDS_AT_LEAST = 1.2;

export class Reveals {
  #waiting = [];
  #latest;
  #timer;
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** A result that is not news, as after a reload, takes no turn on the table. */
  add(result, isNews) {
    this.#latest = result;
    if (isNews) this.#waiting.push(result);
    if (isNews && this.#waiting.length === 1) this.#showFirst();
    else this.#onChange();
  }

  /** Reveals never hold up play: a player who moves has seen enough, and the log has the rest. */
  skip() {
    clearTimeout(this.#timer);
    this.#waiting = [];
  }

  /** The result to show now, if any. The last one lies there until somebody takes the cup. */
  current({ round, last_result }) {
    const isUntouched = !round?.rolled && !round?.claim;
    const isLast = this.#latest?.round_number === last_result?.round_number;
    return this.#waiting[0] ?? (isUntouched && isLast ? this.#latest : undefined);
  }

  #showFirst() {
    this.#onChange();
    if (this.#waiting.length) this.#wait(SECONDS_AT_LEAST, () => this.#linger());
  }

  // By now the rest of the batch has arrived, so it is known how much of a hurry there is.
  #linger() {
    this.#wait(SECONDS_FOR_ALL / this.#waiting.length - SECONDS_AT_LEAST, () => {
      this.#waiting.shift();
      this.#showFirst();
    });
  }

  #wait(seconds, then) {
    this.#timer = setTimeout(then, seconds * 1000);
  }
}
