/** @import { FeedItem, RevokeUserTokenParams } from "../types/contract.js" */
/** @import { Abortable, Options } from "./transport.js" */
/** The service at `url`, for the holder of a token or an API key, or for nobody. */
export class Client extends ServiceOperations {
    /**
     * @param {string} url
     * @param {string | null} [token]
     * @param {Options} [options]
     */
    constructor(url: string, token?: string | null, options?: Options);
    /**
     * Gives one game's methods, for this client's credential or else for `token`.
     * @param {string} id
     * @param {string | null} [token]
     */
    game(id: string, token?: string | null): GameClient;
    /**
     * Follows the feed from a cursor, from "now", or from its oldest item.
     * @param {{ after?: string | null } & Abortable} [params]
     */
    feed(params?: {
        after?: string | null;
    } & Abortable): Feed;
}
/** Each item once, without end. */
export class Feed {
    /**
     * @param {Transport} transport
     * @param {string} cursor
     * @param {AbortSignal} [signal]
     */
    constructor(transport: Transport, cursor: string, signal?: AbortSignal);
    /** The place after the last item that was yielded. */
    cursor: string;
    /** @returns {AsyncGenerator<FeedItem, never>} */
    [Symbol.asyncIterator](): AsyncGenerator<FeedItem, never>;
    #private;
}
import { ServiceOperations } from "./operations.js";
import { GameClient } from "./game.js";
import type { Abortable } from "./transport.js";
import type { Options } from "./transport.js";
import type { FeedItem } from "../types/contract.js";
import { Transport } from "./transport.js";
