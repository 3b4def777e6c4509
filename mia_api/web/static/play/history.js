// What only the log can tell.

const MOVES = ["claimed", "passed", "shown", "round_ended"];

function moverOf({ type, data: { seat, result } }) {
  if (result) return result.kind === "concede" ? result.loser_seat : result.challenger_seat;
  return (type === "rolled" || MOVES.includes(type)) && seat;
}

export class History {
  events = [];
  players = new Map(); // by seat, including those who left the lobby
  departures = new Map(); // their seq and reason by seat, including those after the end
  #voidRounds = [];
  #isClocksTurn = false;
  #departure;
  #roundNumber;
  #penalties = {};

  /**
   * Gives the event with its `roundNumber`, with each seat's `penalties` so far, with `byClock` if
   * the service made this move for a player, and with the latest `departure`, which voids a round.
   */
  add(event) {
    const { seq, type, data } = event;
    const byClock = this.#isClocksTurn && type !== "player_left";
    this.#isClocksTurn = type === "timed_out" || (byClock && type === "rolled");
    if (type === "player_joined") {
      this.players.set(data.seat, data);
      this.departures.delete(data.seat); // A rematch's lobby gives the same seat again.
    }
    if (type === "player_left") {
      this.#departure = { seq, ...data };
      this.departures.set(data.seat, this.#departure);
    }
    if (type === "round_started") this.#roundNumber = data.round_number;
    if (type === "round_ended") this.#addResult(data.result);
    this.events.push({
      ...event,
      roundNumber: this.#roundNumber,
      penalties: this.#penalties,
      byClock,
      departure: this.#departure,
    });
    return this.events.at(-1);
  }

  at(seq) {
    return this.events[seq - 1];
  }

  /** The game's state can arrive before its log. */
  get isComplete() {
    return this.events.findLastIndex(({ type }) => type === "game_finished") >= 0;
  }

  /** The last one that everybody saw. A roll is not such a move. */
  get lastMove() {
    return this.moveBefore(Infinity);
  }

  moveBefore(seq) {
    return this.events.findLast((event) => event.seq < seq && MOVES.includes(event.type));
  }

  /** The claim or the challenge that the clock last made for this seat. */
  lastMoveByClock(seat) {
    return this.events.findLast((event) => event.byClock && moverOf(event) === seat);
  }

  /** Whether this seat has made any move of its own. */
  hasMoved(seat) {
    return this.events.some((event) => !event.byClock && moverOf(event) === seat);
  }

  /** A game for points does not count void rounds. */
  counted(roundNumber) {
    return roundNumber - this.#voidRounds.filter((number) => number < roundNumber).length;
  }

  #addResult({ kind, round_number, loser_seats, penalty }) {
    if (kind === "void") this.#voidRounds.push(round_number);
    const raised = loser_seats.map((seat) => [seat, (this.#penalties[seat] ?? 0) + penalty]);
    this.#penalties = { ...this.#penalties, ...Object.fromEntries(raised) };
  }
}
