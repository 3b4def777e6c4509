/** @import * as types from "../types/contract.js" */

/**
 * A refusal. Branch on `code`, and show `detail` to people or word it from `params`.
 * One that did not come from the service, such as a proxy's 502, has the code `http_error`.
 */
export class Problem extends Error {
  name = "Problem";

  /**
   * @param {number} status
   * @param {Partial<types.Problem>} body
   * @param {string | null} [requestId]
   */
  constructor(status, body, requestId = null) {
    super(body.detail ?? `The service answered ${status}.`);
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

/** No whole answer came in the time for retries. A change may or may not have been made. */
export class NoAnswer extends Error {
  name = "NoAnswer";
}

/** Another attempt would fail in the same way. */
export class NoSecureConnection extends NoAnswer {}
