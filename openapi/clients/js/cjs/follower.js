// Generated from ../src/follower.js by `make openapi`. Do not edit.
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isMoved = exports.gamePath = exports.Follower = void 0;
const errors_js_1 = require("./errors.js");
const params_js_1 = require("./params.js");
const MOST_MOVES = 10;
class Follower {
    ownSeats = new Set();
    lastRead = {};
    #seat = 0;
    constructor(transport, id) {
        this.transport = transport;
        this.firstId = id;
        this.id = id;
    }
    signals(signal) {
        return this.transport.signals(signal);
    }
    async request(method, route, params = {}, { of, ...how } = {}) {
        const origin = of ?? this.lastRead[route] ?? this.firstId;
        const named = route.match(/^\/players\/(\d+)/)?.[1];
        const isOwn = !named || this.ownSeats.has(+named) || !this.ownSeats.size;
        for (let moves = 1;; moves++) {
            const [id, seat] = [this.id, this.#seat];
            const path = (0, exports.gamePath)(id, named && seat && isOwn ? route.replace(named, `${seat}`) : route);
            const sent = id === origin ? params : resetVersions(params);
            try {
                const answer = await this.transport.request(method, path, sent, how);
                if (!of)
                    this.lastRead[route] = id;
                return answer;
            }
            catch (error) {
                const to = (0, exports.isMoved)(error) ? error.params : {};
                if (!(to.game_id && to.seat && isOwn) || moves > MOST_MOVES)
                    throw error;
                this.ownSeats.add(to.seat).add(Number(named ?? to.seat));
                if (this.id === id)
                    [this.id, this.#seat] = [to.game_id, to.seat];
            }
        }
    }
}
exports.Follower = Follower;
const gamePath = (id, route) => `/v1/games/${(0, params_js_1.segment)(id)}${route}`;
exports.gamePath = gamePath;
const isMoved = (error) => error instanceof errors_js_1.Problem && error.code === "game_moved";
exports.isMoved = isMoved;
function resetVersions(params) {
    const sent = { ...(0, params_js_1.checkParams)(params) };
    for (const name of ["after", "expected_version"])
        sent[name] &&= 0;
    return sent;
}
