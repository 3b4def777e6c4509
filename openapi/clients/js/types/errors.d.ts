/** @import * as types from "../types/contract.js" */
/**
 * A refusal. Branch on `code`, and show `detail` to people or word it from `params`.
 * One that did not come from the service, such as a proxy's 502, has the code `http_error`.
 */
export class Problem extends Error {
    /**
     * @param {number} status
     * @param {Partial<types.Problem>} body
     * @param {string | null} [requestId]
     */
    constructor(status: number, body: Partial<types.Problem>, requestId?: string | null);
    status: number;
    code: string;
    detail: string;
    /** @type {types.ProblemParams} */
    params: types.ProblemParams;
    /** @type {types.FieldError[]} */
    errors: types.FieldError[];
    body: Partial<{
        type: string;
        title: string;
        status: number;
        detail: string;
        code: string;
        params: types.components["schemas"]["ProblemParams"];
        errors?: types.components["schemas"]["FieldError"][];
    }>;
    requestId: string | null;
}
/** No whole answer came in the time for retries. A change may or may not have been made. */
export class NoAnswer extends Error {
}
/** Another attempt would fail in the same way. */
export class NoSecureConnection extends NoAnswer {
}
import type * as types from "../types/contract.js";
