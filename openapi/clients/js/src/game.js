import { Backoff } from "./backoff.js";
import { Problem } from "./errors.js";
import { gamePath, isMoved } from "./follower.js";
import { Listing } from "./listing.js";
import { GameOperations } from "./operations.js";
import { checkParams } from "./params.js";
import { isTemporary } from "./responses.js";
import { follow, throwIfAborted, yieldUntilAborted } from "./signals.js";
import { LONG_POLL_SECONDS, Stream } from "./stream.js";

/** @import { Event, ExtendTurnParams, Game, GetGameParams, Turn } from "../types/contract.js" */
/** @import { Follower } from "./follower.js" */
/** @import { Abortable, Params } from "./transport.js" */

/**
 * @typedef {object} Update
 * @property {Event[]} events Those since the last update.
 * @property {Game} game The newest state, which your own moves may have taken past the events.
 * @property {boolean} rewound Whether the service has lost moves that you had seen.
 */

const PING_SECONDS = 2; // A player is away after 5 s without a request or a stream.
const REACTION_SECONDS = 0.5; // A press sooner after a new turn was meant for the one before.

/**
 * One game, for one credential. `state` is the game as it was last read, followed or played.
 *
 * The loops are `turns()`, `events()` and `updates()`. If a stream ends or falls silent, the loop
 * catches up with ordinary requests and opens it again. Leaving a loop closes its stream. So does
 * aborting its `signal`.
 *
 * In a game with `away_seconds`, a keep-alive request is sent every 2 s while a loop's body runs,
 * so that a player who is thinking is not marked as away. If the token has expired, that request
 * calls `renewToken`, and no more are sent until it returns. If it throws an error, it is called
 * again 2 s later.
 *
 * Rated quick play may move a waiting player to another lobby, and the old id then gets
 * `game_moved`. With a player token or a user token, requests and loops go on in the new game:
 *
 * - `id` changes at once, and `state` at the next read.
 * - The new game has its own versions. `updates()` and `events()` go on with its first event.
 * - The first `get()`, the first listing of each kind and the first loop take your `after` as 0. So
 *   a wait ends at once, and no event is skipped.
 * - A move with an `expected_version` gets `stale_version` until you have seen the new game.
 * - Your seat has a new number, in `you.seat`. A call that names your old seat, such as
 *   `removePlayer(seat)`, goes to the new one.
 *
 * A client with an API key does not follow, because other people sit in the new lobby. It gets the
 * `Problem`, with the new id in `params.game_id`.
 */
export class GameClient extends GameOperations {
  /**
   * The game as it was last read, followed or played.
   * @type {Game | null}
   */
  state = null;
  /** @type {Game | null} The last that the caller was given, which `state` outruns. */
  #seen = null;
  /** @type {Game | null} The turn that a loop over `turns` is deciding. */
  #offered = null;
  /** @type {Game | null} Our last turn, once an update has replaced it. */
  #turnBefore = null;
  #replacedAt = 0;
  #updateLoops = 0;
  #isInLoopBody = false;
  #transport;

  /** @param {Follower} follower */
  constructor(follower) {
    super(follower);
    this.#transport = follower.transport;
  }

  /** It changes if rated quick play moves the player to another lobby. */
  get id() {
    return this._follower.id;
  }

  /**
   * Yields the game whenever you can act, until it is over.
   *
   * If the loop's body makes no move, the same turn is yielded again after a pause. A caller who
   * has no seat, such as a spectator, gets a `Problem`.
   * @param {Abortable} [params]
   * @returns {AsyncGenerator<Turn, void>}
   */
  async *turns(params = {}) {
    const { signal } = checkParams(params, ["signal"]);
    const backoff = new Backoff(this.#transport.signals(signal));
    for await (let { game: state } of this.#attend(undefined, signal)) {
      // Only players may wait for a turn, and the refusal says so.
      if (!state.you) await this.#read({ wait: 0, signal }, this.id);
      while (canAct(state)) {
        throwIfAborted(this.#transport.signals(signal));
        this.#seen = this.#offered = state;
        try {
          yield /** @type {Turn} */ (state);
        } finally {
          this.#offered = null;
        }
        if (this.state && this.state.version > state.version) {
          backoff.reset();
          state = this.state;
        } else {
          await backoff.wait(); // No move was made, and the loop must not spin.
          state = await this.#read({ signal }, this.id);
        }
      }
      if (state.status === "finished") return;
    }
  }

  /**
   * Yields each event once and in order, until the game is over.
   *
   * When you check an event's `type`, the type checker narrows its `data`. An event that only a
   * newer service has is yielded too, under its real name. The type checker sees it as an
   * `UnknownEvent` whose `type` is `"..."`, so handle it in your default case.
   * @param {{ after?: number } & Abortable} [params]
   * @returns {AsyncGenerator<Event, void>}
   */
  async *events(params = {}) {
    const { after, signal } = checkParams(params, ["after", "signal"]);
    // It shows the caller no game, so it leaves `state` alone.
    const reader = new GameClient(this._follower);
    for await (const { events } of reader.updates({ after: after ?? 0, signal })) {
      yield* yieldUntilAborted(events, this.#transport.signals(signal));
    }
  }

  /**
   * Yields the game now, with any events since `after`, and then again at every change.
   *
   * If the service loses moves, as when a backup is restored, the next update has `rewound` set,
   * and `seq` goes on from the lower version. The client notices this only if the game is still
   * behind when it next hears from the service.
   * @param {{ after?: number } & Abortable} [params]
   * @returns {AsyncGenerator<Update, void>}
   */
  async *updates(params = {}) {
    const { after, signal } = checkParams(params, ["after", "signal"]);
    this.#updateLoops++;
    try {
      for await (const update of this.#attend(after ?? undefined, signal)) {
        if (this.#seen && canAct(this.#seen) && turnOf(this.#seen) !== turnOf(update.game)) {
          [this.#turnBefore, this.#replacedAt] = [this.#seen, Date.now()];
        }
        [this.#seen, this.#isInLoopBody] = [update.game, true];
        yield update;
        this.#isInLoopBody = false;
      }
    } finally {
      this.#updateLoops--;
      [this.#turnBefore, this.#isInLoopBody] = [null, false];
    }
  }

  /**
   * Reads the game.
   * @param {GetGameParams & Abortable} [params]
   * @returns {Promise<Game>}
   */
  async get(params) {
    return this.#show(await this.#read(params));
  }

  /**
   * Deletes the game.
   *
   * It first reads the game, so that after a lost response it can tell its own success from a wrong
   * key or id.
   * @param {Abortable} [params]
   * @returns {Promise<void>}
   */
  async delete(params) {
    // After a lost response, `game_not_found` means success only if we could see it before.
    await this.getSettings(params);
    return super.delete(params);
  }

  /**
   * Makes a move by its name in `you.actions`. `roll()` and the other moves call this.
   *
   * A move carries the version of the game that you last saw, so a late move gets `stale_version`.
   * You see a game when a loop yields it, or when `get()` or a move returns it. Pass
   * `expected_version` to send another version, or null to send none.
   *
   * - While you play a turn that `turns()` has yielded, you do not see what other loops yield.
   * - While a loop over `updates()` is open, you see a move's response only if your turn goes on,
   *   as after a roll.
   * - If `updates()` yields a new turn straight after your last one, moves from outside the loop's
   *   body carry the old version for another 0.5 s. So a double tap, or a tap just after a timeout,
   *   gets `stale_version`.
   * - If you have seen no turn to play, as in a script that plays several seats, no version is
   *   sent. The service then rejects the move within 5 s after that seat's timeout. Once an open
   *   loop over `updates()` has yielded, a move always has a version.
   * @param {string} action
   * @param {Params} [params]
   * @returns {Promise<Game>}
   */
  async move(action, params = {}) {
    const { expected_version = this.#findGameSeen()?.version } = checkParams(params);
    const of = this.#seen?.id ?? this._follower.firstId;
    const game = await super.move(action, { ...params, expected_version }, of);
    this.#keep(game);
    if (game.round?.rolled) return this.#show(game); // The turn goes on.
    this.#offered = null;
    // With `updates`, a new turn is seen when it is drawn, or a second press would play it.
    return this.#updateLoops ? game : this.#show(game);
  }

  /**
   * Gives the turn more time.
   *
   * Like a move, it carries the version that you last saw, and gets `stale_version` if the game has
   * moved on. If you have seen no turn, or if `expected_version` is null, no version is sent.
   * @param {number} seconds
   * @param {ExtendTurnParams & Abortable} [params]
   * @returns {Promise<Game>}
   */
  async extendTurn(seconds, params = {}) {
    const seen = this.#seen?.round ? this.#seen.version : undefined;
    const { expected_version = seen } = checkParams(params);
    return super.extendTurn(seconds, { ...params, expected_version });
  }

  /** Finds the game that a move was chosen for. */
  #findGameSeen() {
    if (this.#offered) return this.#offered;
    const isTooSoon = Date.now() < this.#replacedAt + REACTION_SECONDS * 1000;
    if (this.#turnBefore && isTooSoon && !this.#isInLoopBody) return this.#turnBefore;
    // A script that plays several seats chooses a move without seeing that seat's turn come.
    return this.#updateLoops || (this.#seen && canAct(this.#seen)) ? this.#seen : null;
  }

  /**
   * Notes that the caller is given this game, unless a newer one has overtaken it.
   * @param {Game} game
   */
  #show(game) {
    if (game === this.state || !this.#seen || !this.#isNewer(this.#seen, game)) {
      [this.#seen, this.#turnBefore] = [game, null];
      this.#offered &&= canAct(game) ? game : null;
    }
    return game;
  }

  /**
   * @param {GetGameParams & Abortable} [params]
   * @param {string} [of]
   * @returns {Promise<Game>}
   */
  async #read(params, of) {
    const before = this.state;
    const game = await this._follower.request("GET", "", params, { of });
    if (this.state === before) this.state = game; // If this is older, the service has lost moves.
    this.#keep(game);
    return game;
  }

  /**
   * @param {number | undefined} after
   * @param {AbortSignal | undefined} signal
   * @returns {AsyncGenerator<Update, void>}
   */
  async *#attend(after, signal) {
    for await (const update of this.#follow(after, signal)) {
      const canBeAway = update.game.you && update.game.settings.away_seconds;
      const presence = canBeAway ? this.#stayPresent(signal) : null;
      try {
        yield update;
      } finally {
        presence?.abort();
      }
    }
  }

  /**
   * @param {number | undefined} after
   * @param {AbortSignal | undefined} signal
   * @returns {AsyncGenerator<Update, void>}
   */
  async *#follow(after, signal) {
    const stream = new Stream(this.#transport, signal);
    let id = this._follower.lastRead["/stream"] ?? this._follower.firstId;
    for (let isFirst = true; ; isFirst = false) {
      const wait = isFirst || this.#transport.canStream ? undefined : LONG_POLL_SECONDS;
      let { events, game, rewound } = await this.#catchUp(id, after, wait, signal);
      id = this._follower.lastRead["/stream"] = game.id;
      if (isFirst || events.length || rewound) yield { events, game: this.#keep(game), rewound };
      if (game.status === "finished") return;
      [after, events] = [game.version, []];
      if (!this.#transport.canStream) continue;
      const seen = this.#keep(game).version;
      for await (const { event, data } of stream.listen(gamePath(id, "/stream"), after)) {
        if (event === "event") events.push(JSON.parse(data));
        if (event !== "game") continue;
        game = JSON.parse(data);
        if (game.version < seen) break; // Moves were lost, which catching up will tell.
        if (events.length) yield { events, game: this.#keep(game), rewound: false };
        if (game.status === "finished") return;
        [after, events] = [game.version, []];
      }
    }
  }

  /**
   * `after` is a version of the game with this `id`, which the player may have left.
   * @param {string} id
   * @param {number | undefined} after
   * @param {number | undefined} wait
   * @param {AbortSignal | undefined} signal
   * @returns {Promise<Update>}
   */
  async #catchUp(id, after, wait, signal) {
    let seen = Math.max(after ?? 0, this.state?.id === id ? this.state.version : 0);
    const game = await this.#read(wait ? { after, wait, signal } : { signal }, id);
    if (game.id !== id) [seen, after] = [0, after && 0];
    const events = after === undefined ? [] : await this.#readLog(game, after, signal);
    return { events, game, rewound: game.version < seen };
  }

  /**
   * Reads the events that have led to this state, and none of another game.
   * @param {Game} game
   * @param {number} after
   * @param {AbortSignal | undefined} signal
   * @returns {Promise<Event[]>}
   */
  async #readLog({ id, version }, after, signal) {
    if (after >= version) return [];
    const params = { after, limit: 500, signal };
    const log = new Listing(this.#transport, gamePath(id, "/events"), params, "events");
    try {
      return (await log.all()).filter(({ seq }) => seq <= version);
    } catch (error) {
      if (!isMoved(error)) throw error;
      return []; // The next read follows.
    }
  }

  /**
   * Keeps and gives the newer of this and `state`, since answers and the stream race.
   * @param {Game} game
   */
  #keep(game) {
    if (game.you) this._follower.ownSeats.add(game.you.seat);
    if (!this.state || this.#isNewer(game, this.state)) this.state = game;
    return this.state;
  }

  /**
   * @param {Game} game
   * @param {Game} other
   */
  #isNewer(game, other) {
    return game.id === other.id ? game.version > other.version : other.id !== this.id;
  }

  /**
   * While the caller takes their time, nothing else would mend a connection or a token.
   * @param {AbortSignal | undefined} signal
   */
  #stayPresent(signal) {
    const controller = follow(this.#transport.signals(signal));
    const ping = () =>
      this._follower
        .request("GET", "", { signal: controller.signal }, { of: this.id, retries: false })
        .catch((error) => error instanceof Problem && !isTemporary(error) && controller.abort());
    // A renewal may wait minutes for a person, and each ping would be refused and queue behind it.
    const timer = setInterval(() => this.#transport.isRenewing || ping(), PING_SECONDS * 1000);
    controller.signal.addEventListener("abort", () => clearInterval(timer));
    return controller;
  }
}

/** @param {Game} game */
const canAct = (game) => Boolean(game.you?.actions.length);

/**
 * What tells one turn from the next.
 * @param {Game} game
 */
const turnOf = ({ round }) => JSON.stringify([round?.number, round?.claim]);
