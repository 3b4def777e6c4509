import { GameOperations } from "./operations.js";
import { throwIfAborted, yieldUntilAborted } from "./signals.js";
import { LONG_POLL_SECONDS, Stream } from "./stream.js";
import { segment } from "./transport.js";

/** @import { Event, Game, GetGameParams, Turn } from "../types/contract.js" */
/** @import { Abortable, Params, Transport } from "./transport.js" */

/**
 * @typedef {object} Update
 * @property {Event[]} events Those since the last update.
 * @property {Game} game The newest state, which your own moves may have taken past the events.
 * @property {boolean} rewound Whether the service has lost moves that you had seen, as in a restore.
 */

/** One game, for one credential. */
export class GameClient extends GameOperations {
  /**
   * The game as it was last read, followed or played.
   * @type {Game | null}
   */
  state = null;
  /** @type {number | null} The version that `turns` yielded, until a move is tried. */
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
    try {
      for await (let { game: state } of this.updates({ signal })) {
        // Only players may wait for a turn, and the refusal says so.
        if (!state.you) await this.get({ wait: 0, signal });
        while (canAct(state) && state.version !== this.#offered) {
          throwIfAborted(this._transport.signals(signal));
          this.#offered = state.version;
          yield /** @type {Turn} */ (state);
          state = await this.#reviewTurn(state, signal);
        }
        if (state.status === "finished") return;
      }
    } finally {
      this.#offered = null;
    }
  }

  /**
   * Yields each event once and in order, until the game is over.
   * @param {{ after?: number } & Abortable} [params]
   * @returns {AsyncGenerator<Event, void>}
   */
  async *events({ after = 0, signal } = {}) {
    // It shows the caller no state, so it must not change the one that moves are made for.
    const follower = new GameClient(this._transport, this.id);
    for await (const { events } of follower.updates({ after, signal })) {
      yield* yieldUntilAborted(events, this._transport.signals(signal));
    }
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
      // The stream opens before the yield, or a player who takes their time would be away.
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
    if (this.state === before) this.state = game; // If this is older, the service has lost moves.
    this.#keep(game);
    return game;
  }

  /**
   * Makes a move by its name in `you.actions`, unless the game has gone on since you saw it.
   * @param {string} action
   * @param {Params} [params]
   * @returns {Promise<Game>}
   */
  async move(action, { expected_version, ...params } = {}) {
    try {
      if (expected_version === undefined) {
        expected_version = this.#offered ?? (await this.#findVersion(params.signal));
      }
      const game = await super.move(action, { ...params, expected_version });
      this.#keep(game);
      return game;
    } finally {
      this.#offered = null;
    }
  }

  /**
   * A state without actions cannot be the one that a move was chosen for.
   * @param {AbortSignal} [signal]
   */
  async #findVersion(signal) {
    return (this.state && canAct(this.state) ? this.state : await this.get({ signal })).version;
  }

  /**
   * A move that was tried and gave no newer state has failed, perhaps by coming too late.
   * @param {Game} turn
   * @param {AbortSignal} [signal]
   */
  async #reviewTurn(turn, signal) {
    const state = this.state ?? turn;
    const hasFailed = this.#offered === null && state.version === turn.version;
    return hasFailed ? this.get({ signal }) : state;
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
