// Generated from ../src/transport.js by `make openapi`. Do not edit.
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Transport = exports.USER_TOKEN = void 0;
const backoff_js_1 = require("./backoff.js");
const connection_js_1 = require("./connection.js");
const errors_js_1 = require("./errors.js");
const params_js_1 = require("./params.js");
const responses_js_1 = require("./responses.js");
const signals_js_1 = require("./signals.js");
const API_KEY = "mia_k_";
exports.USER_TOKEN = "mia_u_";
const OPTIONS = ["renewToken", "retrySeconds", "timeout", "signal", "onConnection", "fetch"];
class Transport {
    canStream = false;
    #url;
    #authorization;
    #options;
    #isUp = true;
    #renewal;
    constructor(url, token, options) {
        this.#url = (0, params_js_1.checkUrl)(url);
        this.#authorization = token == null ? {} : authorize(token);
        this.#options = (0, params_js_1.checkParams)(options, OPTIONS);
    }
    withToken(token) {
        return new Transport(this.#url, token, { ...this.#options, renewToken: undefined });
    }
    holds(prefix) {
        return Boolean(this.#authorization.Authorization?.startsWith(`Bearer ${prefix}`));
    }
    get isRenewing() {
        return Boolean(this.#renewal);
    }
    stopRenewing() {
        this.#options = { ...this.#options, renewToken: undefined };
    }
    async request(method, path, params = {}, { inQuery = [], gone, seatsAUser, retries = true } = {}) {
        const { signal, idempotency_key, ...fields } = (0, params_js_1.checkParams)(params);
        if (seatsAUser && "external_id" in fields && this.holds(API_KEY))
            fields.external_id ??= "";
        const request = this.#build(method, path, fields, inQuery);
        if (method === "POST") {
            request.headers = { ...request.headers, "Idempotency-Key": idempotency_key || (0, params_js_1.randomUuid)() };
        }
        const reliesOnKey = method === "POST" && fields.expected_version == null;
        const seconds = retries ? (this.#options.retrySeconds ?? 60) : 0;
        const backoff = new backoff_js_1.Backoff(this.signals(signal), seconds);
        let [mayRenew, isInDoubt] = [true, false];
        for (;;) {
            const authorization = this.#authorization;
            const connection = this.connect(signal, fields.wait);
            try {
                const answer = await (0, responses_js_1.read)(await this.#send(connection, request), connection);
                this.report(true);
                return answer;
            }
            catch (error) {
                if (!(error instanceof errors_js_1.NoAnswer || error instanceof errors_js_1.Problem))
                    throw error;
                const code = error instanceof errors_js_1.Problem ? error.code : null;
                const renew = mayRenew && this.#options.renewToken;
                this.report(code === "rate_limited" || (code !== null && !(0, responses_js_1.isTemporary)(error)));
                if ((0, responses_js_1.isTemporary)(error)) {
                    isInDoubt ||= code !== "rate_limited";
                    if (!(await backoff.wait(connection.response)))
                        throw error;
                }
                else if (isInDoubt && gone && code === gone) {
                    return undefined;
                }
                else if (code === "invalid_token" && renew && !(isInDoubt && reliesOnKey)) {
                    await (0, signals_js_1.awaitUnlessAborted)(this.#renew(renew, authorization), this.signals(signal));
                    mayRenew = false;
                }
                else {
                    throw error;
                }
            }
            finally {
                connection.close();
            }
        }
    }
    open(connection, path, query = {}) {
        return this.#send(connection, this.#build("GET", path, query, []));
    }
    connect(signal, wait = 0) {
        return new connection_js_1.Connection(this.signals(signal), (this.#options.timeout ?? 15) + Number(wait));
    }
    signals(signal) {
        return [signal, this.#options.signal];
    }
    report(isUp) {
        if (isUp === this.#isUp)
            return;
        this.#isUp = isUp;
        this.#options.onConnection?.(isUp);
    }
    #build(method, path, fields, inQuery) {
        const hasBody = method !== "GET" && method !== "DELETE";
        const entries = Object.entries(fields);
        const query = entries
            .filter(([name]) => !hasBody || inQuery.includes(name))
            .filter(([name, value]) => value != null || name === "external_id")
            .map(([name, value]) => `${name}=${encodeURIComponent((0, params_js_1.writeValue)(value))}`)
            .join("&");
        const url = this.#url + path + (query && `?${query}`);
        if (!hasBody)
            return { method, url };
        const body = Object.fromEntries(entries.filter(([name]) => !inQuery.includes(name)));
        const headers = { "Content-Type": "application/json" };
        return { method, url, headers, body: JSON.stringify(body) };
    }
    async #send(connection, { url, ...request }) {
        const headers = { ...request.headers, ...this.#authorization };
        const { fetch = globalThis.fetch } = this.#options;
        const response = await connection.open(fetch, url, { ...request, headers });
        if (response.status === 200)
            this.canStream = Boolean(response.body?.getReader);
        return response;
    }
    async #renew(renew, refused) {
        if (this.#authorization !== refused)
            return;
        this.#renewal ??= Promise.resolve(renew());
        try {
            this.#authorization = authorize(await this.#renewal);
        }
        finally {
            this.#renewal = undefined;
        }
    }
}
exports.Transport = Transport;
function authorize(token) {
    if (typeof token !== "string" || !/^[!-~]+$/.test(token.trim())) {
        throw new TypeError("The token is not a string, is empty, or has a character that none has.");
    }
    return { Authorization: `Bearer ${token.trim()}` };
}
