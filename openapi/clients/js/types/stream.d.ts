/** @import { Connection } from "./connection.js" */
/** @import { Transport } from "./transport.js" */
/** For how long a request waits for news, where `fetch` cannot stream. */
export const LONG_POLL_SECONDS: 25;
/**
 * Server-Sent Events, over one connection after another. EventSource cannot send a token.
 *
 * A failure, a refusal or a silence only ends a connection. Its reader then catches up with
 * ordinary requests, which are retried, renew the token and throw what is wrong.
 */
export class Stream {
    /**
     * @param {Transport} transport
     * @param {AbortSignal} [signal]
     */
    constructor(transport: Transport, signal?: AbortSignal);
    /** Whether the last connection gave anything. */
    isWorking: boolean;
    /**
     * Yields the messages of one connection, and pauses when it has ended.
     * @param {string} path
     * @param {number | string} after
     */
    listen(path: string, after: number | string): AsyncGenerator<{
        event: string;
        id: string;
        data: string;
    }, void, unknown>;
    #private;
}
import type { Transport } from "./transport.js";
