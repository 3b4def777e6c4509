// Generated from ../src/game.js by `make openapi`. Do not edit.
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.GameClient = void 0;
const backoff_js_1 = require("./backoff.js");
const errors_js_1 = require("./errors.js");
const operations_js_1 = require("./operations.js");
const params_js_1 = require("./params.js");
const responses_js_1 = require("./responses.js");
const signals_js_1 = require("./signals.js");
const stream_js_1 = require("./stream.js");
const PING_SECONDS = 2;
const REACTION_SECONDS = 0.5;
class GameClient extends operations_js_1.GameOperations {
    state = null;
    #seen = null;
    #offered = null;
    #turnBefore = null;
    #replacedAt = 0;
    #updateLoops = 0;
    #isInLoopBody = false;
    constructor(transport, id) {
        super(transport, `/v1/games/${(0, params_js_1.segment)(id)}`);
        this.id = id;
    }
    async *turns(params = {}) {
        const { signal } = (0, params_js_1.checkParams)(params, ["signal"]);
        const backoff = new backoff_js_1.Backoff(this._transport.signals(signal));
        for await (let { game: state } of this.#attend(undefined, signal)) {
            if (!state.you)
                await this.#read({ wait: 0, signal });
            while (canAct(state)) {
                (0, signals_js_1.throwIfAborted)(this._transport.signals(signal));
                this.#seen = this.#offered = state;
                try {
                    yield (state);
                }
                finally {
                    this.#offered = null;
                }
                if (this.state && this.state.version > state.version) {
                    backoff.reset();
                    state = this.state;
                }
                else {
                    await backoff.wait();
                    state = await this.#read({ signal });
                }
            }
            if (state.status === "finished")
                return;
        }
    }
    async *events(params = {}) {
        const { after, signal } = (0, params_js_1.checkParams)(params, ["after", "signal"]);
        const follower = new GameClient(this._transport, this.id);
        for await (const { events } of follower.updates({ after: after ?? 0, signal })) {
            yield* (0, signals_js_1.yieldUntilAborted)(events, this._transport.signals(signal));
        }
    }
    async *updates(params = {}) {
        const { after, signal } = (0, params_js_1.checkParams)(params, ["after", "signal"]);
        this.#updateLoops++;
        try {
            for await (const update of this.#attend(after ?? undefined, signal)) {
                if (this.#seen && canAct(this.#seen) && turnOf(this.#seen) !== turnOf(update.game)) {
                    [this.#turnBefore, this.#replacedAt] = [this.#seen, Date.now()];
                }
                [this.#seen, this.#isInLoopBody] = [update.game, true];
                yield update;
                this.#isInLoopBody = false;
            }
        }
        finally {
            this.#updateLoops--;
            [this.#turnBefore, this.#isInLoopBody] = [null, false];
        }
    }
    async get(params) {
        return this.#show(await this.#read(params));
    }
    async delete(params) {
        await this.getSettings(params);
        return super.delete(params);
    }
    async move(action, params = {}) {
        const { expected_version = this.#findGameSeen()?.version } = (0, params_js_1.checkParams)(params);
        const game = await super.move(action, { ...params, expected_version });
        this.#keep(game);
        if (game.round?.rolled)
            return this.#show(game);
        this.#offered = null;
        return this.#updateLoops ? game : this.#show(game);
    }
    async extendTurn(seconds, params = {}) {
        const seen = this.#seen?.round ? this.#seen.version : undefined;
        const { expected_version = seen } = (0, params_js_1.checkParams)(params);
        return super.extendTurn(seconds, { ...params, expected_version });
    }
    #findGameSeen() {
        if (this.#offered)
            return this.#offered;
        const isTooSoon = Date.now() < this.#replacedAt + REACTION_SECONDS * 1000;
        if (this.#turnBefore && isTooSoon && !this.#isInLoopBody)
            return this.#turnBefore;
        return this.#updateLoops || (this.#seen && canAct(this.#seen)) ? this.#seen : null;
    }
    #show(game) {
        if (game === this.state || !this.#seen || game.version >= this.#seen.version) {
            [this.#seen, this.#turnBefore] = [game, null];
            this.#offered &&= canAct(game) ? game : null;
        }
        return game;
    }
    async #read(params) {
        const before = this.state;
        const game = await super.get(params);
        if (this.state === before)
            this.state = game;
        this.#keep(game);
        return game;
    }
    async *#attend(after, signal) {
        for await (const update of this.#follow(after, signal)) {
            const canBeAway = update.game.you && update.game.settings.away_seconds;
            const presence = canBeAway ? this.#stayPresent(signal) : null;
            try {
                yield update;
            }
            finally {
                presence?.abort();
            }
        }
    }
    async *#follow(after, signal) {
        const stream = new stream_js_1.Stream(this._transport, `${this._path}/stream`, signal);
        for (let isFirst = true;; isFirst = false) {
            const wait = isFirst || this._transport.canStream ? undefined : stream_js_1.LONG_POLL_SECONDS;
            let { events, game, rewound } = await this.#catchUp(after, wait, signal);
            if (isFirst || events.length || rewound)
                yield { events, game: this.#keep(game), rewound };
            if (game.status === "finished")
                return;
            [after, events] = [game.version, []];
            if (!this._transport.canStream)
                continue;
            const seen = this.#keep(game).version;
            for await (const { event, data } of stream.listen(after)) {
                if (event === "event")
                    events.push(JSON.parse(data));
                if (event !== "game")
                    continue;
                game = JSON.parse(data);
                if (game.version < seen)
                    break;
                if (events.length)
                    yield { events, game: this.#keep(game), rewound: false };
                if (game.status === "finished")
                    return;
                [after, events] = [game.version, []];
            }
        }
    }
    async #catchUp(after, wait, signal) {
        const seen = Math.max(after ?? 0, this.state?.version ?? 0);
        const game = await this.#read(wait ? { after, wait, signal } : { signal });
        const isBehind = after !== undefined && after < game.version;
        const log = isBehind ? await this.listEvents({ after, limit: 500, signal }).all() : [];
        const events = log.filter(({ seq }) => seq <= game.version);
        return { events, game, rewound: game.version < seen };
    }
    #keep(game) {
        if (!this.state || game.version > this.state.version)
            this.state = game;
        return this.state;
    }
    #stayPresent(signal) {
        const controller = (0, signals_js_1.follow)(this._transport.signals(signal));
        const ping = () => this._transport
            .request("GET", this._path, { signal: controller.signal }, { retries: false })
            .catch((error) => error instanceof errors_js_1.Problem && !(0, responses_js_1.isTemporary)(error) && controller.abort());
        const timer = setInterval(() => this._transport.isRenewing || ping(), PING_SECONDS * 1000);
        controller.signal.addEventListener("abort", () => clearInterval(timer));
        return controller;
    }
}
exports.GameClient = GameClient;
const canAct = (game) => Boolean(game.you?.actions.length);
const turnOf = ({ round }) => JSON.stringify([round?.number, round?.claim]);
