/**
 * Gives the service's URL, ready for a path to be added.
 * @param {string} url
 */
export function checkUrl(url: string): string;
/**
 * Makes a value part of a query. A Date's own text is in a form that nothing reads.
 * @param {any} value
 * @returns {string}
 */
export function writeValue(value: any): string;
/**
 * Makes a value part of a path. A dot or a slash could lead to another route; no id has one.
 * @param {string | number} value
 */
export function segment(value: string | number): string;
/**
 * JavaScript would ignore a misplaced cursor or signal, and a loop would start again or never end.
 * @template {object} T
 * @param {T} params
 * @param {string[]} [known]
 */
export function checkParams<T extends object>(params: T, known?: string[]): T;
/** For an idempotency key. Browsers have no `crypto.randomUUID` on a plain-http address. */
export function randomUuid(): string;
