// What callers pass to the methods.

/**
 * Gives the service's URL, ready for a path to be added.
 * @param {string} url
 */
export function checkUrl(url) {
  url = String(url).trim();
  if (!/^https?:\/\//.test(url)) {
    throw new TypeError("The service's URL must begin with http:// or https://.");
  }
  // A login would take the token's place in the Authorization header.
  if (/^https?:\/\/[^/]*@|[?#]/.test(url)) {
    throw new TypeError("The service's URL cannot have a login, a query or a fragment.");
  }
  return url.replace(/\/+$/, "");
}

/**
 * Makes a value part of a query. A Date's own text is in a form that nothing reads.
 * @param {any} value
 * @returns {string}
 */
export function writeValue(value) {
  return String(value?.toISOString?.() ?? value ?? "");
}

/**
 * Makes a value part of a path. A dot or a slash could lead to another route; no id has one.
 * @param {string | number} value
 */
export function segment(value) {
  if (value === undefined) {
    throw new TypeError("The first argument is missing: an id, a seat, a code or a name.");
  }
  return encodeURIComponent(String(value).replace(/^$|[./]/g, ","));
}

/**
 * JavaScript would ignore a misplaced cursor or signal, and a loop would start again or never end.
 * @template {object} T
 * @param {T} params
 * @param {string[]} [known]
 */
export function checkParams(params, known) {
  if (Object.prototype.toString.call(params) !== "[object Object]") {
    throw new TypeError("Give the parameters by name, in one object.");
  }
  const unknown = Object.keys(params).find((name) => known && !known.includes(name));
  if (unknown) throw new TypeError(`${unknown} is unknown here. Known: ${known?.join(", ")}.`);
  return params;
}

/** For an idempotency key. Browsers have no `crypto.randomUUID` on a plain-http address. */
export function randomUuid() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40; // version 4
  bytes[8] = (bytes[8] & 0x3f) | 0x80; // the standard variant
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
