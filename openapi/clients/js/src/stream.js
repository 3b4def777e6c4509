import { Backoff } from "./backoff.js";
import { NoAnswer } from "./errors.js";
import { throwIfAborted } from "./signals.js";

/** @import { Connection } from "./connection.js" */
/** @import { Transport } from "./transport.js" */

/** For how long a request waits for news, where `fetch` cannot stream. */
export const LONG_POLL_SECONDS = 25;

/**
 * Server-Sent Events, over one connection after another. EventSource cannot send a token.
 *
 * A failure, a refusal or a silence only ends a connection. Its reader then catches up with
 * ordinary requests, which are retried, renew the token and throw what is wrong.
 */
export class Stream {
  /** Whether the last connection gave anything. */
  isWorking = true;
  #transport;
  #signal;
  #backoff;

  /**
   * @param {Transport} transport
   * @param {AbortSignal} [signal]
   */
  constructor(transport, signal) {
    this.#transport = transport;
    this.#signal = signal;
    this.#backoff = new Backoff(transport.signals(signal));
  }

  /**
   * Yields the messages of one connection, and pauses when it has ended.
   * @param {string} path
   * @param {number | string} after
   */
  async *listen(path, after) {
    const connection = this.#transport.connect(this.#signal);
    this.isWorking = false;
    try {
      const { status, body } = await this.#transport.open(connection, path, { after });
      for await (const message of status === 200 && body ? parse(body, connection) : []) {
        throwIfAborted(this.#transport.signals(this.#signal));
        this.isWorking = true;
        this.#backoff.reset();
        this.#transport.report(true);
        yield message;
      }
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
    } finally {
      connection.close();
    }
    await this.#backoff.wait(connection.response);
  }
}

/**
 * A blank line ends a message. The network may split one anywhere, even within a character.
 * @param {ReadableStream<Uint8Array>} body
 * @param {Connection} connection
 * @returns {AsyncGenerator<{ event: string, id: string, data: string }>}
 */
async function* parse(body, connection) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let unfinished = "";
  for (;;) {
    const { done, value } = await connection.expect(reader.read());
    if (done) return;
    const messages = (unfinished + decoder.decode(value, { stream: true })).split("\n\n");
    unfinished = messages.pop() ?? "";
    for (const message of messages) {
      const fields = Array.from(message.matchAll(/^(\w+): ?(.*)/gm), (field) => field.slice(1));
      yield { event: "", id: "", data: "", ...Object.fromEntries(fields) };
    }
  }
}
