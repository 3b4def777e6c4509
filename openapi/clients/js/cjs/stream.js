// Generated from ../src/stream.js by `make openapi`. Do not edit.
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Stream = exports.LONG_POLL_SECONDS = void 0;
const backoff_js_1 = require("./backoff.js");
const errors_js_1 = require("./errors.js");
const signals_js_1 = require("./signals.js");
exports.LONG_POLL_SECONDS = 25;
class Stream {
    isWorking = true;
    #transport;
    #signal;
    #backoff;
    constructor(transport, signal) {
        this.#transport = transport;
        this.#signal = signal;
        this.#backoff = new backoff_js_1.Backoff(transport.signals(signal));
    }
    async *listen(path, after) {
        const connection = this.#transport.connect(this.#signal);
        this.isWorking = false;
        try {
            const { status, body } = await this.#transport.open(connection, path, { after });
            for await (const message of status === 200 && body ? parse(body, connection) : []) {
                (0, signals_js_1.throwIfAborted)(this.#transport.signals(this.#signal));
                this.isWorking = true;
                this.#backoff.reset();
                this.#transport.report(true);
                yield message;
            }
        }
        catch (error) {
            if (!(error instanceof errors_js_1.NoAnswer))
                throw error;
        }
        finally {
            connection.close();
        }
        await this.#backoff.wait(connection.response);
    }
}
exports.Stream = Stream;
async function* parse(body, connection) {
    const [reader, decoder] = [body.getReader(), new TextDecoder()];
    let unfinished = "";
    for (;;) {
        const { done, value } = await connection.expect(reader.read());
        if (done)
            return;
        const messages = (unfinished + decoder.decode(value, { stream: true })).split("\n\n");
        unfinished = messages.pop() ?? "";
        for (const message of messages) {
            const fields = Array.from(message.matchAll(/^(\w+): ?(.*)/gm), (field) => field.slice(1));
            yield { event: "", id: "", data: "", ...Object.fromEntries(fields) };
        }
    }
}
