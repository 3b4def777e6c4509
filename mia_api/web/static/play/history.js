// What only the log can tell.

export class History {
  events = [];
  names = new Map(); // by seat, including those who left the lobby
  departed = new Set(); // seats, including those who left after the end
  #voidRounds = [];
  #isClocksTurn = false;

  /** Gives the event, with `byClock` set if the service made this move for a player. */
  add(event) {
    const { type, data } = event;
    const byClock = this.#isClocksTurn;
    this.#isClocksTurn = type === "timed_out" || (byClock && type === "rolled");
    if (type === "player_joined") this.names.set(data.seat, data.name);
    if (type === "player_left") this.departed.add(data.seat);
    if (data.result?.kind === "void") this.#voidRounds.push(data.result.round_number);
    this.events.push({ ...event, byClock });
    return this.events.at(-1);
  }

  isByClock({ seat, value }) {
    const claimed = this.events.findLast(({ type }) => type === "claimed" || type === "passed");
    return claimed?.byClock && claimed.data.seat === seat && claimed.data.value === value;
  }

  /** A game for points does not count void rounds. */
  counted(roundNumber) {
    return roundNumber - this.#voidRounds.filter((number) => number < roundNumber).length;
  }
}
