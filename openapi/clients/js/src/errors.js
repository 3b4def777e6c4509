/** @import * as types from "../types/contract.js" */

/**
 * The service rejected the request.
 *
 * Branch on `code`. Show `detail` to people, or write your own text from `params`. `errors` lists
 * the invalid fields, and `requestId` finds the request in the server's log.
 *
 * An error that did not come from the service, such as a proxy's 502, has the code `http_error`,
 * even if it is JSON. So has a redirect, which is never followed.
 */
export class Problem extends Error {
  name = "Problem";

  /**
   * @param {number} status
   * @param {Partial<types.Problem>} body
   * @param {string | null} [requestId]
   */
  constructor(status, body, requestId = null) {
    super(body.detail ?? `The response has the status ${status}.`);
    this.status = status;
    this.code = body.code ?? "http_error";
    this.detail = this.message;
    /** @type {types.ProblemParams} */
    this.params = body.params ?? {};
    /** @type {types.FieldError[]} */
    this.errors = body.errors ?? [];
    this.body = body;
    this.requestId = requestId;
  }
}

/**
 * No complete response came, and the time for retries is over. The message has the cause.
 *
 * A change may or may not have been made. A bad certificate, or `https://` for a plain HTTP port,
 * throws this at once, except in a browser, which hides the cause.
 */
export class NoAnswer extends Error {
  name = "NoAnswer";
}

/** Another attempt would fail in the same way. */
export class NoSecureConnection extends NoAnswer {}
