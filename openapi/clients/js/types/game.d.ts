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
    state: Game | null;
    /** It changes if rated quick play moves the player to another lobby. */
    get id(): string;
    /**
     * Yields the game whenever you can act, until it is over.
     *
     * If the loop's body makes no move, the same turn is yielded again after a pause. A caller who
     * has no seat, such as a spectator, gets a `Problem`.
     * @param {Abortable} [params]
     * @returns {AsyncGenerator<Turn, void>}
     */
    turns(params?: Abortable): AsyncGenerator<Turn, void>;
    /**
     * Yields each event once and in order, until the game is over.
     *
     * When you check an event's `type`, the type checker narrows its `data`. An event that only a
     * newer service has is yielded too, under its real name. The type checker sees it as an
     * `UnknownEvent` whose `type` is `"..."`, so handle it in your default case.
     * @param {{ after?: number } & Abortable} [params]
     * @returns {AsyncGenerator<Event, void>}
     */
    events(params?: {
        after?: number;
    } & Abortable): AsyncGenerator<Event, void>;
    /**
     * Yields the game now, with any events since `after`, and then again at every change.
     *
     * If the service loses moves, as when a backup is restored, the next update has `rewound` set,
     * and `seq` goes on from the lower version. The client notices this only if the game is still
     * behind when it next hears from the service.
     * @param {{ after?: number } & Abortable} [params]
     * @returns {AsyncGenerator<Update, void>}
     */
    updates(params?: {
        after?: number;
    } & Abortable): AsyncGenerator<Update, void>;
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
    move(action: string, params?: Params): Promise<Game>;
    #private;
}
export type Update = {
    /**
     * Those since the last update.
     */
    events: Event[];
    /**
     * The newest state, which your own moves may have taken past the events.
     */
    game: Game;
    /**
     * Whether the service has lost moves that you had seen.
     */
    rewound: boolean;
};
import { GameOperations } from "./operations.js";
import type { Game } from "../types/contract.js";
import type { Abortable } from "./transport.js";
import type { Turn } from "../types/contract.js";
import type { Event } from "../types/contract.js";
import type { Params } from "./transport.js";
