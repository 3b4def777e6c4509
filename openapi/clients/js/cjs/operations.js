// Generated from ../src/operations.js by `make openapi`. Do not edit.
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.GameOperations = exports.ServiceOperations = void 0;
const listing_js_1 = require("./listing.js");
const params_js_1 = require("./params.js");
class ServiceOperations {
    constructor(transport) {
        this._transport = transport;
    }
    createGame(params) {
        return this._transport.request("POST", "/v1/games", params);
    }
    listGames(params) {
        return new listing_js_1.Listing(this._transport, "/v1/games", params, "games");
    }
    previewInvitation(code, params) {
        return this._transport.request("GET", `/v1/join/${(0, params_js_1.segment)(code)}`, params);
    }
    joinGame(code, params) {
        return this._transport.request("POST", "/v1/join", { code, ...params }, { seatsAUser: true });
    }
    quickPlay(params) {
        return this._transport.request("POST", "/v1/quick-play", params, { seatsAUser: true });
    }
    createUserToken(params) {
        return this._transport.request("POST", "/v1/user/tokens", params, { inQuery: ["external_id"] });
    }
    listUserTokens(params) {
        return this._transport.request("GET", "/v1/user/tokens", params);
    }
    revokeAllTokens(params) {
        return this._transport.request("DELETE", "/v1/user/tokens", params);
    }
    revokeUserToken(token_id, params) {
        return this._transport.request("DELETE", `/v1/user/tokens/${(0, params_js_1.segment)(token_id)}`, params);
    }
    getUser(params) {
        return this._transport.request("GET", "/v1/user", params);
    }
    setProfile(params) {
        return this._transport.request("PUT", "/v1/user", params, { inQuery: ["external_id"] });
    }
    eraseUser(params) {
        return this._transport.request("DELETE", "/v1/user", params);
    }
    mergeUsers(from, params) {
        return this._transport.request("POST", "/v1/user/merge", { from, ...params }, { inQuery: ["external_id"] });
    }
    exportUser(params) {
        return new listing_js_1.Listing(this._transport, "/v1/user/export", params, "games");
    }
    getLadder(name, params) {
        return new listing_js_1.Listing(this._transport, `/v1/ladders/${(0, params_js_1.segment)(name)}`, params, "entries");
    }
    deleteLadder(name, params) {
        return this._transport.request("DELETE", `/v1/ladders/${(0, params_js_1.segment)(name)}`, params);
    }
    readFeed(params) {
        return this._transport.request("GET", "/v1/feed", params);
    }
    listWebhooks(params) {
        return new listing_js_1.Listing(this._transport, "/v1/webhooks", params, "webhooks");
    }
    resendWebhook(webhook_id, params) {
        return this._transport.request("POST", `/v1/webhooks/${(0, params_js_1.segment)(webhook_id)}/resend`, params);
    }
    getRanking(params) {
        return this._transport.request("GET", "/v1/ranking", params);
    }
    listPresets(params) {
        return this._transport.request("GET", "/v1/presets", params);
    }
    analysePosition(params) {
        return this._transport.request("POST", "/v1/analysis", params);
    }
    listProblemTypes(params) {
        return this._transport.request("GET", "/problems", params);
    }
    getProblemType(code, params) {
        return this._transport.request("GET", `/problems/${(0, params_js_1.segment)(code)}`, params);
    }
    checkHealth(params) {
        return this._transport.request("GET", "/healthz", params);
    }
    checkReadiness(params) {
        return this._transport.request("GET", "/readyz", params);
    }
    getClock(params) {
        return this._transport.request("GET", "/v1/test/clock", params);
    }
    advanceClock(advance_seconds, params) {
        return this._transport.request("POST", "/v1/test/clock", { advance_seconds, ...params });
    }
    setDice(rolls, params) {
        return this._transport.request("PUT", "/v1/test/dice", { rolls, ...params });
    }
}
exports.ServiceOperations = ServiceOperations;
class GameOperations {
    constructor(follower) {
        this._follower = follower;
    }
    move(action, params, of) {
        return this._follower.request("POST", `/${(0, params_js_1.segment)(action)}`, params, { of });
    }
    delete(params) {
        return this._follower.request("DELETE", "", params, { gone: "game_not_found" });
    }
    get(params) {
        return this._follower.request("GET", "", params);
    }
    getSettings(params) {
        return this._follower.request("GET", "/settings", params);
    }
    changeSettings(params) {
        return this._follower.request("PATCH", "/settings", params);
    }
    start(params) {
        return this._follower.request("POST", "/start", params);
    }
    roll(params) {
        return this.move("roll", params);
    }
    reroll(params) {
        return this.move("reroll", params);
    }
    claim(value, params) {
        return this.move("claim", { value, ...params });
    }
    passCup(value, params) {
        return this.move("pass", { value, ...params });
    }
    challenge(params) {
        return this.move("challenge", params);
    }
    concede(params) {
        return this.move("concede", params);
    }
    show(params) {
        return this.move("show", params);
    }
    extendTurn(seconds, params) {
        return this._follower.request("POST", "/extend", { seconds, ...params });
    }
    forceTimeout(params) {
        return this._follower.request("POST", "/timeout", params);
    }
    listEvents(params) {
        return new listing_js_1.Listing(this._follower, "/events", params, "events");
    }
    getStats(params) {
        return this._follower.request("GET", "/stats", params);
    }
    listRolls(params) {
        return new listing_js_1.Listing(this._follower, "/rolls", params, "rolls");
    }
    listOwnRolls(seat, params) {
        return new listing_js_1.Listing(this._follower, `/players/${(0, params_js_1.segment)(seat)}/rolls`, params, "rolls");
    }
    getReview(seat, params) {
        return this._follower.request("GET", `/players/${(0, params_js_1.segment)(seat)}/review`, params);
    }
    addPlayer(params) {
        return this._follower.request("POST", "/players", params);
    }
    acceptInvitation(params) {
        return this._follower.request("POST", "/accept", params);
    }
    react(reaction, params) {
        return this._follower.request("POST", "/reactions", { reaction, ...params });
    }
    removePlayer(seat, params) {
        return this._follower.request("DELETE", `/players/${(0, params_js_1.segment)(seat)}`, params);
    }
    rotateToken(seat, params) {
        return this._follower.request("POST", `/players/${(0, params_js_1.segment)(seat)}/token`, params);
    }
    rematch(params) {
        return this._follower.request("POST", "/rematch", params);
    }
}
exports.GameOperations = GameOperations;
