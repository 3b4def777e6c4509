// Generated from ../src/client.js by `make openapi`. Do not edit.
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Feed = exports.Client = void 0;
const follower_js_1 = require("./follower.js");
const game_js_1 = require("./game.js");
const operations_js_1 = require("./operations.js");
const params_js_1 = require("./params.js");
const stream_js_1 = require("./stream.js");
const transport_js_1 = require("./transport.js");
class Client extends operations_js_1.ServiceOperations {
    constructor(url, token, options = {}) {
        super(new transport_js_1.Transport(url, token, options));
    }
    game(id, token) {
        const transport = token == null ? this._transport : this._transport.withToken(token);
        return new game_js_1.GameClient(new follower_js_1.Follower(transport, id));
    }
    feed(params = {}) {
        const { after, signal } = (0, params_js_1.checkParams)(params, ["after", "signal"]);
        return new Feed(this._transport, after ?? "", signal);
    }
    async revokeUserToken(token_id, params) {
        let isOwn = token_id === "current" && this._transport.holds(transport_js_1.USER_TOKEN);
        let gone;
        if (!isOwn) {
            const device = (await this.listUserTokens(params)).tokens.find(({ id }) => id === token_id);
            [isOwn, gone] = [Boolean(device?.is_current), device && "not_found"];
        }
        if (isOwn)
            this._transport.stopRenewing();
        const path = `/v1/user/tokens/${(0, params_js_1.segment)(token_id)}`;
        await this._transport.request("DELETE", path, params, { gone }).catch((error) => {
            if (!(isOwn && error.code === "invalid_token"))
                throw error;
        });
    }
}
exports.Client = Client;
class Feed {
    #transport;
    #signal;
    constructor(transport, cursor, signal) {
        this.#transport = transport;
        this.#signal = signal;
        this.cursor = cursor;
    }
    async *[Symbol.asyncIterator]() {
        const [transport, signal] = [this.#transport, this.#signal];
        const service = new operations_js_1.ServiceOperations(transport);
        const stream = new stream_js_1.Stream(transport, signal);
        for (let isFirst = true;; isFirst = false) {
            const wait = isFirst || transport.canStream ? undefined : stream_js_1.LONG_POLL_SECONDS;
            const page = await service.readFeed({ after: this.cursor || null, limit: 1, wait, signal });
            this.cursor = page.cursor;
            yield* page.items;
            if (!transport.canStream || (page.has_more && !stream.isWorking))
                continue;
            for await (const { event, id, data } of stream.listen("/v1/feed/stream", this.cursor)) {
                this.cursor = id || this.cursor;
                if (event === "item")
                    yield JSON.parse(data);
            }
        }
    }
}
exports.Feed = Feed;
