import { Follower } from "./follower.js";
import { GameClient } from "./game.js";
import { ServiceOperations } from "./operations.js";
import { checkParams, segment } from "./params.js";
import { LONG_POLL_SECONDS, Stream } from "./stream.js";
import { Transport, USER_TOKEN } from "./transport.js";

/** @import { FeedItem, RevokeUserTokenParams } from "../types/contract.js" */
/** @import { Abortable, Options } from "./transport.js" */

/** The service at `url`, for the holder of a token or an API key, or for nobody. */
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
   * @param {string} id
   * @param {string | null} [token]
   */
  game(id, token) {
    const transport = token == null ? this._transport : this._transport.withToken(token);
    return new GameClient(new Follower(transport, id));
  }

  /**
   * Follows the feed from a cursor, from "now", or from its oldest item.
   * @param {{ after?: string | null } & Abortable} [params]
   */
  feed(params = {}) {
    const { after, signal } = checkParams(params, ["after", "signal"]);
    return new Feed(this._transport, after ?? "", signal);
  }

  /**
   * Signs a device out.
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

/** Each item once, without end. */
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
