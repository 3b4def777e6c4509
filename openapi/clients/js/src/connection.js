import { NoAnswer } from "./errors.js";
import { follow, throwIfAborted } from "./signals.js";

/** @import { Signals } from "./signals.js" */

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
      throw new NoAnswer("The service cannot be reached.", { cause });
    } finally {
      clearTimeout(timer);
    }
  }

  close() {
    this.#controller.abort();
  }
}
