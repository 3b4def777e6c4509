// Generated from ../src/connection.js by `make openapi`. Do not edit.
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Connection = void 0;
const errors_js_1 = require("./errors.js");
const signals_js_1 = require("./signals.js");
const INSECURE = /CERT|UNABLE_TO_VERIFY|INVALID_CA|WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG/;
class Connection {
    #signals;
    #seconds;
    #controller;
    response;
    constructor(signals, seconds) {
        this.#signals = signals;
        this.#seconds = seconds;
        this.#controller = (0, signals_js_1.follow)(signals);
    }
    async open(fetch, url, request) {
        const { signal } = this.#controller;
        const answer = fetch(url, { ...request, signal, cache: "no-store", redirect: "manual" });
        this.response = await this.expect(answer);
        return this.response;
    }
    async expect(arrival) {
        const timer = setTimeout(() => this.close(), this.#seconds * 1000);
        try {
            return await arrival;
        }
        catch (cause) {
            (0, signals_js_1.throwIfAborted)(this.#signals);
            if (!this.#controller.signal.aborted)
                throw explain(cause);
            throw new errors_js_1.NoAnswer(`The service did not respond within ${this.#seconds} s.`, { cause });
        }
        finally {
            clearTimeout(timer);
        }
    }
    close() {
        this.#controller.abort();
    }
}
exports.Connection = Connection;
function explain(cause) {
    const { code = "", reason, message } = cause?.cause ?? cause ?? {};
    const why = reason || message || code;
    return INSECURE.test(code)
        ? new errors_js_1.NoSecureConnection(`There is no secure connection to the service: ${why}`, { cause })
        : new errors_js_1.NoAnswer(`The service cannot be reached: ${why}`, { cause });
}
