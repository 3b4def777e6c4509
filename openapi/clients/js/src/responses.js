// From what comes back to a value or an error.

import { NoAnswer, NoSecureConnection, Problem } from "./errors.js";

/** @import { Connection } from "./connection.js" */

/**
 * @param {Response} response
 * @param {Connection} connection
 */
export async function read(response, connection) {
  const { ok, status, headers } = response;
  if (status === 204) {
    return headers.has("Mia-Games-Found") ? Number(headers.get("Mia-Games-Found")) : undefined;
  }
  const isAProblem = headers.get("Content-Type")?.startsWith("application/problem+json");
  const body = ok || isAProblem ? parse(await connection.expect(response.text())) : null;
  if (!ok) throw new Problem(status, isOurProblem(body) ? body : {}, headers.get("X-Request-Id"));
  if (!body || typeof body !== "object" || Array.isArray(body)) {
    throw new NoAnswer("The response is not a JSON object.");
  }
  return body;
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new NoAnswer("The response is not whole JSON.");
  }
}

/**
 * A gateway may send problems too, with codes that mean something else.
 * @param {any} body
 */
const isOurProblem = (body) => String(body?.type).endsWith(`problems/${body?.code}`);

/** @param {NoAnswer | Problem} error */
export function isTemporary(error) {
  if (error instanceof Problem) return [408, 429].includes(error.status) || error.status >= 500;
  return !(error instanceof NoSecureConnection);
}
