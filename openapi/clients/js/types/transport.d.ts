export const USER_TOKEN: "mia_u_";
export class Transport {
    /**
     * @param {string} url
     * @param {string | null | undefined} token
     * @param {Options} options
     */
    constructor(url: string, token: string | null | undefined, options: Options);
    /** Whether the last answer could have been read as it came. In React Native none can. */
    canStream: boolean;
    /** @param {string} token */
    withToken(token: string): Transport;
    /** @param {string} prefix */
    holds(prefix: string): boolean;
    get isRenewing(): boolean;
    stopRenewing(): void;
    /**
     * Sends `params` as the body, if the method has one, but for those that go `inQuery`.
     * `gone` is the code that a deletion gets if an earlier attempt has done the work.
     * @param {string} method
     * @param {string} path
     * @param {Params} [params]
     * @param {{ inQuery?: string[], gone?: string, seatsAUser?: boolean, retries?: boolean }} [how]
     * @returns {Promise<any>}
     */
    request(method: string, path: string, params?: Params, { inQuery, gone, seatsAUser, retries }?: {
        inQuery?: string[];
        gone?: string;
        seatsAUser?: boolean;
        retries?: boolean;
    }): Promise<any>;
    /**
     * Makes one attempt at a GET, and leaves the body unread.
     * @param {Connection} connection
     * @param {string} path
     * @param {Params} [query]
     */
    open(connection: Connection, path: string, query?: Params): Promise<Response>;
    /** @param {AbortSignal} [signal] */
    connect(signal?: AbortSignal, wait?: number): Connection;
    /** @param {AbortSignal} [signal] */
    signals(signal?: AbortSignal): (AbortSignal | undefined)[];
    /** @param {boolean} isUp */
    report(isUp: boolean): void;
    #private;
}
export type Abortable = {
    signal?: AbortSignal;
};
export type Params = Abortable & Record<string, any>;
export type Request = {
    method: string;
    url: string;
    headers?: object;
    body?: string;
};
export type Options = {
    /**
     * Returns a new token, and must not use
     * this client. It is called when a request gets `invalid_token`, and the request is then sent once
     * more. You still pass the first token yourself. A revoked player token gets `game_not_found` in a
     * private game, and is not renewed.
     */
    renewToken?: (() => string | Promise<string>) | undefined;
    /**
     * How long a request is retried after its first failure: 60 by
     * default. After that, loops throw the error too, so use `Infinity` in a daemon.
     */
    retrySeconds?: number | undefined;
    /**
     * How many seconds a whole response may take, on top of any `wait`, or
     * a stream may be silent: 15 by default. Keep it finite and above 5, because a stream's heartbeat
     * comes every 5 s. Raise it to erase, merge or rename a user who has very many games.
     */
    timeout?: number | undefined;
    /**
     * Aborts all that this client does. Each method and loop takes a
     * `signal` too. Node 20 prints a warning when more than ten requests share one signal, unless you
     * call `events.setMaxListeners`.
     */
    signal?: AbortSignal | undefined;
    /**
     * Is called with false when the connection to
     * the service is lost, and with true when it is back.
     */
    onConnection?: ((isUp: boolean) => void) | undefined;
    /**
     * Your own, in place of the global one.
     */
    fetch?: typeof fetch | undefined;
};
import { Connection } from "./connection.js";
