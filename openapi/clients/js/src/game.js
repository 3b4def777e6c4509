import { GameOperations } from "./operations.js";
import { throwIfAborted } from "./signals.js";
import { Stream } from "./stream.js";
import { segment } from "./transport.js";

/** @import { Event, Game, GetGameParams, Turn } from "../types/contract.js" */
/** @import { Abortable, Params, Transport } from "./transport.js" */

/**
 * @typedef {object} Update
 * @property {Event[]} events Those since the last update.
 * @property {Game} game The newest state, which your own moves may have taken past the events.
 * @property {boolean} rewound Whether the service has lost moves that you had seen, as in a restore.
 */

const LONG_POLL_SECONDS = 25;

/** One game, for one credential. */
export class GameClient extends GameOperations {
  /**
   * The game as it was last read, followed or played.
   * @type {Game | null}
   */
  state = null;
  /** @type {number | null} The version of a turn in which no move has been tried. */
  #offered = null;

  /**
   * @param {Transport} transport
   * @param {string} id
   */
  constructor(transport, id) {
    super(transport, `/v1/games/${segment(id)}`);
    this.id = id;
  }

  /**
   * Yields the game whenever you can act, until it is over.
   * @param {Abortable} [params]
   * @returns {AsyncGenerator<Turn, void>}
   */
  async *turns({ signal } = {}) {
    this.#offered = null;
    for await (let { game: state } of this.updates({ signal })) {
      // Only players may wait for a turn, and the refusal says so.
      if (!state.you) await this.get({ wait: 0, signal });
      while (canAct(state) && state.version !== this.#offered) {
        this.#offered = state.version;
        yield /** @type {Turn} */ (state);
        throwIfAborted(this._transport.signals(signal));
        const hasFailedToMove = this.#offered === null && this.state === state;
        state = hasFailedToMove ? await this.get({ signal }) : /** @type {Game} */ (this.state);
      }
      if (state.status === "finished") return;
    }
  }

  /**
   * Yields each event once and in order, until the game is over.
   * @param {{ after?: number } & Abortable} [params]
   * @returns {AsyncGenerator<Event, void>}
   */
  async *events({ after = 0, signal } = {}) {
    for await (const { events } of this.updates({ after, signal })) yield* events;
  }

  /**
   * Yields the game now, with any events since `after`, and then again at every change.
   * @param {{ after?: number } & Abortable} [params]
   * @returns {AsyncGenerator<Update, void>}
   */
  async *updates({ after, signal } = {}) {
    const stream = new Stream(this._transport, `${this._path}/stream`, signal);
    for (let isFirst = true; ; isFirst = false) {
      const wait = isFirst || this._transport.canStream ? undefined : LONG_POLL_SECONDS;
      const { events, game, rewound } = await this.#catchUp(after, wait, signal);
      const isOver = game.status === "finished";
      after = game.version;
      // It opens first, so that a player who takes time over this update is not away.
      const connection = !isOver && this._transport.canStream ? await stream.connect(after) : null;
      try {
        if (isFirst || events.length || rewound) yield { events, game: this.#keep(game), rewound };
        if (isOver) return;

        /** @type {Event[]} */
        let heard = [];
        for await (const { event, data } of connection?.messages ?? []) {
          if (event === "event") heard.push(JSON.parse(data));
          if (event !== "game") continue;
          /** @type {Game} */
          const changed = JSON.parse(data);
          if (changed.version < after) break; // Moves were lost, which catching up will tell.
          if (heard.length) yield { events: heard, game: this.#keep(changed), rewound: false };
          if (changed.status === "finished") return;
          [after, heard] = [changed.version, []];
        }
      } finally {
        connection?.close();
      }
    }
  }

  /**
   * Reads the game.
   * @param {GetGameParams & Abortable} [params]
   * @returns {Promise<Game>}
   */
  async get(params) {
    const before = this.state;
    const game = await super.get(params);
    // It counts even if it is older, for then the service has lost moves.
    if (this.state === before) this.state = game;
    this.#keep(game);
    return game;
  }

  /**
   * Makes a move by its name in `you.actions`, unless the game has gone on from `state`.
   * @param {string} action
   * @param {Params} [params]
   * @returns {Promise<Game>}
   */
  async move(action, { expected_version, ...params } = {}) {
    try {
      if (expected_version === undefined) {
        // A state without actions cannot be the one that the move was chosen for.
        const { state } = this;
        const chosenFor =
          state && canAct(state) ? state : await this.get({ signal: params.signal });
        expected_version = chosenFor.version;
      }
      const game = await super.move(action, { ...params, expected_version });
      this.#keep(game);
      return game;
    } finally {
      this.#offered = null;
    }
  }

  /**
   * @param {number | undefined} after
   * @param {number | undefined} wait
   * @param {AbortSignal | undefined} signal
   * @returns {Promise<Update>}
   */
  async #catchUp(after, wait, signal) {
    const seen = Math.max(after ?? 0, this.state?.version ?? 0);
    const game = await this.get(wait ? { after, wait, signal } : { signal });
    const isBehind = after !== undefined && after < game.version;
    const log = isBehind ? await this.listEvents({ after, limit: 500, signal }).all() : [];
    const events = log.filter(({ seq }) => seq <= game.version);
    return { events, game, rewound: game.version < seen };
  }

  /**
   * Keeps and gives the newer of this and `state`, since answers and the stream race.
   * @param {Game} game
   */
  #keep(game) {
    if (!this.state || game.version > this.state.version) this.state = game;
    return this.state;
  }
}

/** @param {Game} game */
const canAct = (game) => Boolean(game.you?.actions.length);
