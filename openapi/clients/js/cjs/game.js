// Generated from ../src/game.js by `make openapi`. Do not edit.
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.GameClient = void 0;
const backoff_js_1 = require("./backoff.js");
const errors_js_1 = require("./errors.js");
const follower_js_1 = require("./follower.js");
const listing_js_1 = require("./listing.js");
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
    #transport;
    constructor(follower) {
        super(follower);
        this.#transport = follower.transport;
    }
    get id() {
        return this._follower.id;
    }
    async *turns(params = {}) {
        const { signal } = (0, params_js_1.checkParams)(params, ["signal"]);
        const backoff = new backoff_js_1.Backoff(this.#transport.signals(signal));
        for await (let { game: state } of this.#attend(undefined, signal)) {
            if (!state.you)
                await this.#read({ wait: 0, signal }, this.id);
            while (canAct(state)) {
                (0, signals_js_1.throwIfAborted)(this.#transport.signals(signal));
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
                    state = await this.#read({ signal }, this.id);
                }
            }
            if (state.status === "finished")
                return;
        }
    }
    async *events(params = {}) {
        const { after, signal } = (0, params_js_1.checkParams)(params, ["after", "signal"]);
        const reader = new GameClient(this._follower);
        for await (const { events } of reader.updates({ after: after ?? 0, signal })) {
            yield* (0, signals_js_1.yieldUntilAborted)(events, this.#transport.signals(signal));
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
        const of = this.#seen?.id ?? this._follower.firstId;
        const game = await super.move(action, { ...params, expected_version }, of);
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
        if (game === this.state || !this.#seen || !this.#isNewer(this.#seen, game)) {
            [this.#seen, this.#turnBefore] = [game, null];
            this.#offered &&= canAct(game) ? game : null;
        }
        return game;
    }
    async #read(params, of) {
        const before = this.state;
        const game = await this._follower.request("GET", "", params, { of });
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
        const stream = new stream_js_1.Stream(this.#transport, signal);
        let id = this._follower.lastRead["/stream"] ?? this._follower.firstId;
        for (let isFirst = true;; isFirst = false) {
            const wait = isFirst || this.#transport.canStream ? undefined : stream_js_1.LONG_POLL_SECONDS;
            let { events, game, rewound } = await this.#catchUp(id, after, wait, signal);
            id = this._follower.lastRead["/stream"] = game.id;
            if (isFirst || events.length || rewound)
                yield { events, game: this.#keep(game), rewound };
            if (game.status === "finished")
                return;
            [after, events] = [game.version, []];
            if (!this.#transport.canStream)
                continue;
            const seen = this.#keep(game).version;
            for await (const { event, data } of stream.listen((0, follower_js_1.gamePath)(id, "/stream"), after)) {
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
    async #catchUp(id, after, wait, signal) {
        let seen = Math.max(after ?? 0, this.state?.id === id ? this.state.version : 0);
        const game = await this.#read(wait ? { after, wait, signal } : { signal }, id);
        if (game.id !== id)
            [seen, after] = [0, after && 0];
        const events = after === undefined ? [] : await this.#readLog(game, after, signal);
        return { events, game, rewound: game.version < seen };
    }
    async #readLog({ id, version }, after, signal) {
        if (after >= version)
            return [];
        const params = { after, limit: 500, signal };
        const log = new listing_js_1.Listing(this.#transport, (0, follower_js_1.gamePath)(id, "/events"), params, "events");
        try {
            return (await log.all()).filter(({ seq }) => seq <= version);
        }
        catch (error) {
            if (!(0, follower_js_1.isMoved)(error))
                throw error;
            return [];
        }
    }
    #keep(game) {
        if (game.you)
            this._follower.ownSeats.add(game.you.seat);
        if (!this.state || this.#isNewer(game, this.state))
            this.state = game;
        return this.state;
    }
    #isNewer(game, other) {
        return game.id === other.id ? game.version > other.version : other.id !== this.id;
    }
    #stayPresent(signal) {
        const controller = (0, signals_js_1.follow)(this.#transport.signals(signal));
        const ping = () => this._follower
            .request("GET", "", { signal: controller.signal }, { of: this.id, retries: false })
            .catch((error) => error instanceof errors_js_1.Problem && !(0, responses_js_1.isTemporary)(error) && controller.abort());
        const timer = setInterval(() => this.#transport.isRenewing || ping(), PING_SECONDS * 1000);
        controller.signal.addEventListener("abort", () => clearInterval(timer));
        return controller;
    }
}
exports.GameClient = GameClient;
const canAct = (game) => Boolean(game.you?.actions.length);
const turnOf = ({ round }) => JSON.stringify([round?.number, round?.claim]);
