/** One game, for one credential. */
export class GameClient extends GameOperations {
    /**
     * The game as it was last read, followed or played.
     * @type {Game | null}
     */
    state: Game | null;
    /** It changes if rated quick play moves the player to another table. */
    get id(): string;
    /**
     * Yields the game whenever you can act, until it is over.
     * @param {Abortable} [params]
     * @returns {AsyncGenerator<Turn, void>}
     */
    turns(params?: Abortable): AsyncGenerator<Turn, void>;
    /**
     * Yields each event once and in order, until the game is over.
     * @param {{ after?: number } & Abortable} [params]
     * @returns {AsyncGenerator<Event, void>}
     */
    events(params?: {
        after?: number;
    } & Abortable): AsyncGenerator<Event, void>;
    /**
     * Yields the game now, with any events since `after`, and then again at every change.
     * @param {{ after?: number } & Abortable} [params]
     * @returns {AsyncGenerator<Update, void>}
     */
    updates(params?: {
        after?: number;
    } & Abortable): AsyncGenerator<Update, void>;
    /**
     * Makes a move by its name in `you.actions`, unless the game has gone on meanwhile.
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
