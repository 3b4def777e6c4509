// What only the log can tell.

const MOVES = ["claimed", "passed", "shown", "round_ended"];

export class History {
  events = [];
  players = new Map(); // by seat, including those who left the lobby
  departed = new Set(); // seats, including those who left after the end
  #voidRounds = [];
  #isClocksTurn = false;
  #departure;

  /**
   * Gives the event with `byClock`, if the service made this move for a player, and with the
   * latest `departure`, which is what voids a round.
   */
  add(event) {
    const { type, data } = event;
    const byClock = this.#isClocksTurn && type !== "player_left";
    this.#isClocksTurn = type === "timed_out" || (byClock && type === "rolled");
    if (type === "player_joined") this.players.set(data.seat, data);
    if (type === "player_left") {
      this.departed.add(data.seat);
      this.#departure = data;
    }
    if (data.result?.kind === "void") this.#voidRounds.push(data.result.round_number);
    this.events.push({ ...event, byClock, departure: this.#departure });
    return this.events.at(-1);
  }

  /** The last one that everybody saw. A roll is not such a move. */
  get lastMove() {
    return this.events.findLast(({ type }) => MOVES.includes(type));
  }

  /** The claim or the challenge that the clock last made for this seat. */
  lastMoveByClock(seat) {
    const isTheirs = ({ data }) => (data.result?.challenger_seat ?? data.seat) === seat;
    return this.events.findLast((event) => event.byClock && isTheirs(event));
  }

  /** A game for points does not count void rounds. */
  counted(roundNumber) {
    return roundNumber - this.#voidRounds.filter((number) => number < roundNumber).length;
  }
}
