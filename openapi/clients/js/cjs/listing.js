// Generated from ../src/listing.js by `make openapi`. Do not edit.
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Listing = void 0;
const params_js_1 = require("./params.js");
const signals_js_1 = require("./signals.js");
class Listing {
    #transport;
    #path;
    #params;
    #field;
    constructor(transport, path, params, field) {
        this.#transport = transport;
        this.#path = path;
        this.#params = (0, params_js_1.checkParams)(params ?? {});
        this.#field = field;
    }
    async *[Symbol.asyncIterator]() {
        const signals = this.#transport.signals(this.#params.signal);
        for await (const page of this.pages()) {
            yield* (0, signals_js_1.yieldUntilAborted)((page)[this.#field], signals);
        }
    }
    async *pages() {
        const params = { ...this.#params };
        for (;;) {
            const page = await this.#transport.request("GET", this.#path, params);
            yield page;
            if (page.next_cursor)
                params.cursor = page.next_cursor;
            else if (page.has_more)
                params.after = page[this.#field].at(-1).seq;
            else
                return;
        }
    }
    firstPage() {
        return this.#transport.request("GET", this.#path, this.#params);
    }
    async all() {
        const items = [];
        for await (const item of this)
            items.push(item);
        return items;
    }
}
exports.Listing = Listing;
