import { Follower } from "./follower.js";
import { GameClient } from "./game.js";
import { ServiceOperations } from "./operations.js";
import { checkParams, segment } from "./params.js";
import { LONG_POLL_SECONDS, Stream } from "./stream.js";
import { Transport, USER_TOKEN } from "./transport.js";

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
  constructor(url, token, options = {}) {
    super(new Transport(url, token, options));
  }

  /**
   * Gives one game's methods, for this client's credential or else for `token`.
   *
   * Pass `token` for the host token, or for the new player token from a join, a rematch or
   * `rotateToken`. `renewToken` is not called for it.
   * @param {string} id
   * @param {string | null} [token]
   */
  game(id, token) {
    const transport = token == null ? this._transport : this._transport.withToken(token);
    return new GameClient(new Follower(transport, id));
  }

  /**
   * Follows the feed from a cursor, from `"now"`, or from its oldest item.
   *
   * `"now"` is the moment when the loop begins, and not the moment of this call.
   * @param {{ after?: string | null } & Abortable} [params]
   */
  feed(params = {}) {
    const { after, signal } = checkParams(params, ["after", "signal"]);
    return new Feed(this._transport, after ?? "", signal);
  }

  /**
   * Signs a device out.
   *
   * It first lists the user's tokens, so that after a lost response it can tell its own success
   * from a wrong key or id.
   *
   * The id `"current"` signs this device out, and succeeds even if its token has expired. The
   * client then no longer calls `renewToken`, so the device stays signed out.
   * @param {string} token_id
   * @param {RevokeUserTokenParams & Abortable} [params]
   * @returns {Promise<void>}
   */
  async revokeUserToken(token_id, params) {
    let isOwn = token_id === "current" && this._transport.holds(USER_TOKEN);
    let gone;
    if (!isOwn) {
      // After a lost response, `not_found` means success only if the token was there before.
      const device = (await this.listUserTokens(params)).tokens.find(({ id }) => id === token_id);
      [isOwn, gone] = [Boolean(device?.is_current), device && "not_found"];
    }
    if (isOwn) this._transport.stopRenewing(); // It would sign us in again.
    const path = `/v1/user/tokens/${segment(token_id)}`;
    await this._transport.request("DELETE", path, params, { gone }).catch((error) => {
      if (!(isOwn && error.code === "invalid_token")) throw error;
    });
  }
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
  #transport;
  #signal;

  /**
   * @param {Transport} transport
   * @param {string} cursor
   * @param {AbortSignal} [signal]
   */
  constructor(transport, cursor, signal) {
    this.#transport = transport;
    this.#signal = signal;
    /** The place after the last item that was yielded. */
    this.cursor = cursor;
  }

  /** @returns {AsyncGenerator<FeedItem, never>} */
  async *[Symbol.asyncIterator]() {
    const [transport, signal] = [this.#transport, this.#signal];
    const service = new ServiceOperations(transport);
    const stream = new Stream(transport, signal);
    for (let isFirst = true; ; isFirst = false) {
      const wait = isFirst || transport.canStream ? undefined : LONG_POLL_SECONDS;
      // A page has one cursor, so a longer one would leave its other items without theirs.
      const page = await service.readFeed({ after: this.cursor || null, limit: 1, wait, signal });
      this.cursor = page.cursor;
      yield* page.items;
      if (!transport.canStream || (page.has_more && !stream.isWorking)) continue;
      for await (const { event, id, data } of stream.listen("/v1/feed/stream", this.cursor)) {
        this.cursor = id || this.cursor; // A heartbeat renews it too.
        if (event === "item") yield JSON.parse(data);
      }
    }
  }
}
