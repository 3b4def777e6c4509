/** @import { FeedItem, RevokeUserTokenParams } from "../types/contract.js" */
/** @import { Abortable, Options } from "./transport.js" */
/**
 * A client for the service at `url`. `token` is a token, an API key or null.
 *
 * `url` cannot have a login, such as `user:password@`, because the token needs that header. A time
 * may be a `Date`. A null or undefined value is left out of a query, except for `external_id`,
 * where it usually means that your user is missing. That gets a 422 in any query, and in
 * `quickPlay` and `joinGame` with an API key. To seat a guest, leave `external_id` out.
 *
 * Retries: a request is sent again after a lost response, a 408, a 429 or any 5xx. The pauses grow
 * from 0.25 s to 4 s, or follow `Retry-After`. If `Retry-After` is later than `retrySeconds`
 * allows, the `Problem` is thrown at once. No error contains your token.
 *
 * Idempotency: each POST keeps one idempotency key through all its attempts. To repeat a request
 * from a second press or a second process, pass the same random UUID as `idempotency_key`, and for
 * a move the same `expected_version`. An idempotency key belongs to one token. So if a response is
 * lost and the token is then rejected, only a move with a version is sent again, and it gets
 * `stale_version` if it was already made. Any other POST throws `invalid_token`, and you must check
 * whether it took effect.
 *
 * Where `fetch` cannot stream, as in React Native, loops use long polls. React Native also needs a
 * polyfill for `crypto.getRandomValues`.
 */
export class Client extends ServiceOperations {
    /**
     * @param {string} url
     * @param {string | null} [token]
     * @param {Options} [options]
     */
    constructor(url: string, token?: string | null, options?: Options);
    /**
     * Gives one game's methods, for this client's credential or else for `token`.
     *
     * Pass `token` for the host token, or for the new player token from a join, a rematch or
     * `rotateToken`. `renewToken` is not called for it.
     * @param {string} id
     * @param {string | null} [token]
     */
    game(id: string, token?: string | null): GameClient;
    /**
     * Follows the feed from a cursor, from `"now"`, or from its oldest item.
     *
     * `"now"` is the moment when the loop begins, and not the moment of this call.
     * @param {{ after?: string | null } & Abortable} [params]
     */
    feed(params?: {
        after?: string | null;
    } & Abortable): Feed;
}
/**
 * A loop over the feed. It yields each item once, and never ends.
 *
 * `cursor` is the position after the last item that was yielded. Store it when you have handled an
 * item, and pass it as `after` in the next process. A stored cursor expires after three days, even
 * if the feed was quiet, so also store it when you stop between items.
 *
 * If you get `cursor_expired`, take the cursor of `readFeed({ after: "now" })`, list your games to
 * catch up, and start again from that cursor.
 */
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
