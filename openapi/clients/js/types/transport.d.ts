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
     * Gives a token for one that is refused.
     */
    renewToken?: (() => string | Promise<string>) | undefined;
    /**
     * For how long after its first failure a request is retried: 60.
     */
    retrySeconds?: number | undefined;
    /**
     * How many seconds an answer may take, or a stream be silent: 15.
     */
    timeout?: number | undefined;
    /**
     * Aborts all that this client does.
     */
    signal?: AbortSignal | undefined;
    /**
     * Is told when the service is lost, and back.
     */
    onConnection?: ((isUp: boolean) => void) | undefined;
    fetch?: typeof fetch | undefined;
};
import { Connection } from "./connection.js";
