// Bots can end several rounds in one answer. This lines the results up, so that each is seen.

import { secondsUntil } from "./clock.js";

const SECONDS_FOR_OWN = 4; // a result in which the player had a part
const SECONDS_FOR_THE_REST = 3.5;
const SECONDS_AT_LEAST = 1.2;
const SECONDS_TO_MOVE = 20; // With less on their clock, the player needs to see the claim.
const TICK_MS = 100;

export class Reveals {
  /** The result to keep telling of until the player moves: their own, or else the latest. */
  kept;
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
    this.kept = this.#waiting.find((each) => this.#isOwn(each)) ?? ended;
    this.#timer ??= setInterval(() => this.#tick(), TICK_MS);
  }

  /** A player who moves has seen enough, and the log has the rest. */
  dismiss() {
    this.kept = null;
    this.#stop();
  }

  skip() {
    this.#stop();
    this.#table.draw();
  }

  /** The one on show, if play has gone on since. The whole table is then drawn as it was. */
  get past() {
    const [ended] = this.#waiting;
    const { round, last_result } = this.#table.game;
    const hasGoneOn = round?.claim || ended?.data.result.round_number < last_result?.round_number;
    return hasGoneOn ? ended : undefined;
  }

  /** The one to show now, if any. The last one lies there until somebody takes the cup. */
  current() {
    const { round, last_result } = this.#table.game;
    const isUntouched = !round?.rolled && this.#table.history.lastMove === this.#latest;
    const isLast = this.#latest?.data.result.round_number === last_result?.round_number;
    return this.#waiting[0] ?? (isUntouched && !round?.claim && isLast ? this.#latest : undefined);
  }

  #isOwn({ data: { result } }) {
    const { claim, challenger_seat, shown_seat, loser_seats } = result;
    const { you } = this.#table.game;
    return you && [claim?.seat, challenger_seat, shown_seat, ...loser_seats].includes(you.seat);
  }

  #tick() {
    const { round, you } = this.#table.game;
    const mustHurry = you?.actions.length && secondsUntil(round.deadline) < SECONDS_TO_MOVE;
    const share = this.#isOwn(this.#waiting[0])
      ? SECONDS_FOR_OWN
      : SECONDS_FOR_THE_REST / this.#waiting.length;
    if (++this.#ticks * TICK_MS < 1000 * Math.max(mustHurry ? 0 : share, SECONDS_AT_LEAST)) return;
    this.#ticks = 0;
    this.#waiting.shift();
    if (mustHurry || !this.#waiting.length) this.#stop();
    this.#table.draw();
  }

  #stop() {
    clearInterval(this.#timer);
    [this.#timer, this.#waiting, this.#ticks] = [null, [], 0];
  }
}
