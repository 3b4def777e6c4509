// Generated from ../src/errors.js by `make openapi`. Do not edit.
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.NoSecureConnection = exports.NoAnswer = exports.Problem = void 0;
class Problem extends Error {
    name = "Problem";
    constructor(status, body, requestId = null) {
        super(body.detail ?? `The response has the status ${status}.`);
        this.status = status;
        this.code = body.code ?? "http_error";
        this.detail = this.message;
        this.params = body.params ?? {};
        this.errors = body.errors ?? [];
        this.body = body;
        this.requestId = requestId;
    }
}
exports.Problem = Problem;
class NoAnswer extends Error {
    name = "NoAnswer";
}
exports.NoAnswer = NoAnswer;
class NoSecureConnection extends NoAnswer {
}
exports.NoSecureConnection = NoSecureConnection;
