// Generated from ../src/backoff.js by `make openapi`. Do not edit.
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Backoff = void 0;
const signals_js_1 = require("./signals.js");
const FIRST_PAUSE = 0.25;
const LONGEST_PAUSE = 4;
class Backoff {
    #signals;
    #seconds;
    #pause = FIRST_PAUSE;
    #until;
    constructor(signals, seconds = Infinity) {
        this.#signals = signals;
        this.#seconds = seconds;
    }
    reset() {
        this.#pause = FIRST_PAUSE;
        this.#until = undefined;
    }
    async wait(response) {
        const atLeast = response ? readRetryAfter(response) : 0;
        const now = Date.now() / 1000;
        this.#until ??= now + this.#seconds;
        if (now + atLeast >= this.#until)
            return false;
        const pause = Math.min(this.#pause * (0.5 + Math.random() / 2), this.#until - now);
        await this.#sleep(Math.max(atLeast, pause));
        this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
        return true;
    }
    async #sleep(seconds) {
        const delay = Math.min(seconds * 1000, 2 ** 31 - 1);
        let timer = 0;
        const alarm = new Promise((wake) => (timer = setTimeout(wake, delay)));
        await (0, signals_js_1.awaitUnlessAborted)(alarm, this.#signals).finally(() => clearTimeout(timer));
    }
}
exports.Backoff = Backoff;
function readRetryAfter({ headers }) {
    const asked = headers.get("Retry-After") ?? "";
    if (!/[a-z]/i.test(asked))
        return Math.max(0, Number(asked) || 0);
    const now = Date.parse(headers.get("Date") ?? "") || Date.now();
    return Math.max(0, (Date.parse(asked) - now) / 1000 || 0);
}
