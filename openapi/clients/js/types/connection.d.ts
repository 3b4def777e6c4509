/** One attempt at a request. It is cut by an abort or a silence. Close it. */
export class Connection {
    /**
     * @param {Signals} signals
     * @param {number} seconds
     */
    constructor(signals: Signals, seconds: number);
    /** @type {Response | undefined} */
    response: Response | undefined;
    /**
     * @param {typeof globalThis.fetch} fetch
     * @param {string} url
     * @param {RequestInit} request
     */
    open(fetch: typeof globalThis.fetch, url: string, request: RequestInit): Promise<Response>;
    /**
     * Waits for the next thing from the network. Time that the caller takes in between is its own.
     * @template T
     * @param {Promise<T>} arrival
     */
    expect<T>(arrival: Promise<T>): Promise<T>;
    close(): void;
    #private;
}
import type { Signals } from "./signals.js";
