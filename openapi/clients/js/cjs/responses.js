// Generated from ../src/responses.js by `make openapi`. Do not edit.
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.read = read;
exports.isTemporary = isTemporary;
const errors_js_1 = require("./errors.js");
async function read(response, connection) {
    const { ok, status, headers } = response;
    if (status === 204) {
        return headers.has("Mia-Games-Found") ? Number(headers.get("Mia-Games-Found")) : undefined;
    }
    const isAProblem = headers.get("Content-Type")?.startsWith("application/problem+json");
    const body = ok || isAProblem ? parse(await connection.expect(response.text())) : null;
    if (!ok)
        throw new errors_js_1.Problem(status, isOurProblem(body) ? body : {}, headers.get("X-Request-Id"));
    if (!body || typeof body !== "object" || Array.isArray(body)) {
        throw new errors_js_1.NoAnswer("The response is not a JSON object.");
    }
    return body;
}
function parse(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        throw new errors_js_1.NoAnswer("The response is not whole JSON.");
    }
}
const isOurProblem = (body) => String(body?.type).endsWith(`problems/${body?.code}`);
function isTemporary(error) {
    if (error instanceof errors_js_1.Problem)
        return [408, 429].includes(error.status) || error.status >= 500;
    return !(error instanceof errors_js_1.NoSecureConnection);
}
