// Requests that are sent until they are answered, and take effect once.

import { Backoff } from "./backoff.js";
import { Connection } from "./connection.js";
import { NoAnswer, Problem } from "./errors.js";
import { checkParams, checkUrl, randomUuid, writeValue } from "./params.js";
import { isTemporary, read } from "./responses.js";
import { awaitUnlessAborted } from "./signals.js";

/** @typedef {{ signal?: AbortSignal }} Abortable */
/** @typedef {Abortable & Record<string, any>} Params */
/** @typedef {{ method: string, url: string, headers?: object, body?: string }} Request */

/**
 * @typedef {object} Options
 * @property {() => string | Promise<string>} [renewToken] Returns a new token, and must not use
 * this client. It is called when a request gets `invalid_token`, and the request is then sent once
 * more. You still pass the first token yourself. A revoked player token gets `game_not_found` in a
 * private game, and is not renewed.
 * @property {number} [retrySeconds] How long a request is retried after its first failure: 60 by
 * default. After that, loops throw the error too, so use `Infinity` in a daemon.
 * @property {number} [timeout] How many seconds a whole response may take, on top of any `wait`, or
 * a stream may be silent: 15 by default. Keep it finite and above 5, because a stream's heartbeat
 * comes every 5 s. Raise it to erase, merge or rename a user who has very many games.
 * @property {AbortSignal} [signal] Aborts all that this client does. Each method and loop takes a
 * `signal` too. Node 20 prints a warning when more than ten requests share one signal, unless you
 * call `events.setMaxListeners`.
 * @property {(isUp: boolean) => void} [onConnection] Is called with false when the connection to
 * the service is lost, and with true when it is back.
 * @property {typeof globalThis.fetch} [fetch] Your own, in place of the global one.
 */

const API_KEY = "mia_k_";
export const USER_TOKEN = "mia_u_";

const OPTIONS = ["renewToken", "retrySeconds", "timeout", "signal", "onConnection", "fetch"];

export class Transport {
  /** Whether the last answer could have been read as it came. In React Native none can. */
  canStream = false;
  #url;
  /** @type {{ Authorization?: string }} */
  #authorization;
  #options;
  #isUp = true;
  /** @type {Promise<string> | undefined} */
  #renewal;

  /**
   * @param {string} url
   * @param {string | null | undefined} token
   * @param {Options} options
   */
  constructor(url, token, options) {
    this.#url = checkUrl(url);
    this.#authorization = token == null ? {} : authorize(token);
    this.#options = checkParams(options, OPTIONS);
  }

  /** @param {string} token */
  withToken(token) {
    return new Transport(this.#url, token, { ...this.#options, renewToken: undefined });
  }

  /** @param {string} prefix */
  holds(prefix) {
    return Boolean(this.#authorization.Authorization?.startsWith(`Bearer ${prefix}`));
  }

  get isRenewing() {
    return Boolean(this.#renewal);
  }

  stopRenewing() {
    this.#options = { ...this.#options, renewToken: undefined };
  }

  /**
   * Sends `params` as the body, if the method has one, but for those that go `inQuery`.
   * `gone` is the code that a deletion gets if an earlier attempt has done the work.
   * @param {string} method
   * @param {string} path
   * @param {Params} [params]
   * @param {{ inQuery?: string[], gone?: string, seatsAUser?: boolean, retries?: boolean }} [how]
   * @returns {Promise<any>}
   */
  async request(method, path, params = {}, { inQuery = [], gone, seatsAUser, retries = true } = {}) {
    const { signal, idempotency_key, ...fields } = checkParams(params);
    // As null, a missing id would seat a stranger. Sent empty, it is refused.
    if (seatsAUser && "external_id" in fields && this.holds(API_KEY)) fields.external_id ??= "";
    const request = this.#build(method, path, fields, inQuery);
    if (method === "POST") {
      request.headers = { ...request.headers, "Idempotency-Key": idempotency_key || randomUuid() };
    }
    // An idempotency key does not outlast its token. A move's version does.
    const reliesOnKey = method === "POST" && fields.expected_version == null;

    const seconds = retries ? (this.#options.retrySeconds ?? 60) : 0;
    const backoff = new Backoff(this.signals(signal), seconds);
    let [mayRenew, isInDoubt] = [true, false];
    for (;;) {
      const authorization = this.#authorization;
      const connection = this.connect(signal, fields.wait);
      try {
        const answer = await read(await this.#send(connection, request), connection);
        this.report(true);
        return answer;
      } catch (error) {
        if (!(error instanceof NoAnswer || error instanceof Problem)) throw error;
        const code = error instanceof Problem ? error.code : null;
        const renew = mayRenew && this.#options.renewToken;
        this.report(code === "rate_limited" || (code !== null && !isTemporary(error)));
        if (isTemporary(error)) {
          isInDoubt ||= code !== "rate_limited";
          if (!(await backoff.wait(connection.response))) throw error;
        } else if (isInDoubt && gone && code === gone) {
          return undefined;
        } else if (code === "invalid_token" && renew && !(isInDoubt && reliesOnKey)) {
          await awaitUnlessAborted(this.#renew(renew, authorization), this.signals(signal));
          mayRenew = false;
        } else {
          throw error;
        }
      } finally {
        connection.close();
      }
    }
  }

  /**
   * Makes one attempt at a GET, and leaves the body unread.
   * @param {Connection} connection
   * @param {string} path
   * @param {Params} [query]
   */
  open(connection, path, query = {}) {
    return this.#send(connection, this.#build("GET", path, query, []));
  }

  /** @param {AbortSignal} [signal] */
  connect(signal, wait = 0) {
    return new Connection(this.signals(signal), (this.#options.timeout ?? 15) + Number(wait));
  }

  /** @param {AbortSignal} [signal] */
  signals(signal) {
    return [signal, this.#options.signal];
  }

  /** @param {boolean} isUp */
  report(isUp) {
    if (isUp === this.#isUp) return;
    this.#isUp = isUp;
    this.#options.onConnection?.(isUp);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {Record<string, any>} fields
   * @param {string[]} inQuery
   * @returns {Request}
   */
  #build(method, path, fields, inQuery) {
    const hasBody = method !== "GET" && method !== "DELETE";
    const entries = Object.entries(fields);
    const query = entries
      .filter(([name]) => !hasBody || inQuery.includes(name))
      // Left out, a user's missing id would list everybody's games. Sent empty, it is refused.
      .filter(([name, value]) => value != null || name === "external_id")
      .map(([name, value]) => `${name}=${encodeURIComponent(writeValue(value))}`)
      .join("&");
    const url = this.#url + path + (query && `?${query}`);
    if (!hasBody) return { method, url };
    const body = Object.fromEntries(entries.filter(([name]) => !inQuery.includes(name)));
    const headers = { "Content-Type": "application/json" };
    return { method, url, headers, body: JSON.stringify(body) };
  }

  /**
   * @param {Connection} connection
   * @param {Request} request
   */
  async #send(connection, { url, ...request }) {
    const headers = { ...request.headers, ...this.#authorization };
    const { fetch = globalThis.fetch } = this.#options;
    const response = await connection.open(fetch, url, { ...request, headers });
    if (response.status === 200) this.canStream = Boolean(response.body?.getReader);
    return response;
  }

  /**
   * Requests that are refused together get one new token.
   * @param {() => string | Promise<string>} renew
   * @param {object} refused
   */
  async #renew(renew, refused) {
    if (this.#authorization !== refused) return;
    this.#renewal ??= Promise.resolve(renew());
    try {
      this.#authorization = authorize(await this.#renewal);
    } finally {
      this.#renewal = undefined;
    }
  }
}

/** @param {string} token */
function authorize(token) {
  // fetch would refuse it too, but would quote it.
  if (typeof token !== "string" || !/^[!-~]+$/.test(token.trim())) {
    throw new TypeError("The token is not a string, is empty, or has a character that none has.");
  }
  return { Authorization: `Bearer ${token.trim()}` };
}
