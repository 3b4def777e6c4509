import { NoAnswer, NoSecureConnection } from "./errors.js";
import { follow, throwIfAborted } from "./signals.js";

/** @import { Signals } from "./signals.js" */

// Node's codes for a bad certificate, and for a server that speaks plain HTTP. Browsers give none.
const INSECURE = /CERT|UNABLE_TO_VERIFY|INVALID_CA|WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG/;

/** One attempt at a request. It is cut by an abort or a silence. Close it. */
export class Connection {
  #signals;
  #seconds;
  #controller;
  /** @type {Response | undefined} */
  response;

  /**
   * @param {Signals} signals
   * @param {number} seconds
   */
  constructor(signals, seconds) {
    this.#signals = signals;
    this.#seconds = seconds;
    this.#controller = follow(signals);
  }

  /**
   * @param {typeof globalThis.fetch} fetch
   * @param {string} url
   * @param {RequestInit} request
   */
  async open(fetch, url, request) {
    const { signal } = this.#controller;
    // A redirect would turn a POST into a GET, whose answer would pass for success.
    const answer = fetch(url, { ...request, signal, cache: "no-store", redirect: "manual" });
    this.response = await this.expect(answer);
    return this.response;
  }

  /**
   * Waits for the next thing from the network. Time that the caller takes in between is its own.
   * @template T
   * @param {Promise<T>} arrival
   */
  async expect(arrival) {
    const timer = setTimeout(() => this.close(), this.#seconds * 1000);
    try {
      return await arrival;
    } catch (cause) {
      throwIfAborted(this.#signals);
      if (!this.#controller.signal.aborted) throw explain(cause);
      throw new NoAnswer(`The service did not respond within ${this.#seconds} s.`, { cause });
    } finally {
      clearTimeout(timer);
    }
  }

  close() {
    this.#controller.abort();
  }
}

/**
 * Node's fetch says only "fetch failed", and has the reason in its own `cause`.
 * @param {any} cause
 */
function explain(cause) {
  const { code = "", reason, message } = cause?.cause ?? cause ?? {};
  const why = reason || message || code;
  return INSECURE.test(code)
    ? new NoSecureConnection(`There is no secure connection to the service: ${why}`, { cause })
    : new NoAnswer(`The service cannot be reached: ${why}`, { cause });
}
