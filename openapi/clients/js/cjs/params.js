// Generated from ../src/params.js by `make openapi`. Do not edit.
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.checkUrl = checkUrl;
exports.writeValue = writeValue;
exports.segment = segment;
exports.checkParams = checkParams;
exports.randomUuid = randomUuid;
function checkUrl(url) {
    url = String(url).trim();
    if (!/^https?:\/\//.test(url)) {
        throw new TypeError("The service's URL must begin with http:// or https://.");
    }
    if (/^https?:\/\/[^/]*@|[?#]/.test(url)) {
        throw new TypeError("The service's URL cannot have a login, a query or a fragment.");
    }
    return url.replace(/\/+$/, "");
}
function writeValue(value) {
    return String(value?.toISOString?.() ?? value ?? "");
}
function segment(value) {
    if (value === undefined) {
        throw new TypeError("The first argument is missing: an id, a seat, a code or a name.");
    }
    return encodeURIComponent(String(value).replace(/^$|[./]/g, ","));
}
function checkParams(params, known) {
    if (Object.prototype.toString.call(params) !== "[object Object]") {
        throw new TypeError("Give the parameters by name, in one object.");
    }
    const unknown = Object.keys(params).find((name) => known && !known.includes(name));
    if (unknown)
        throw new TypeError(`${unknown} is unknown here. Known: ${known?.join(", ")}.`);
    return params;
}
function randomUuid() {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    bytes[6] = (bytes[6] & 0x0f) | 0x40;
    bytes[8] = (bytes[8] & 0x3f) | 0x80;
    const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
