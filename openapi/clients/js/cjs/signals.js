// Generated from ../src/signals.js by `make openapi`. Do not edit.
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.throwIfAborted = throwIfAborted;
exports.follow = follow;
exports.awaitUnlessAborted = awaitUnlessAborted;
exports.yieldUntilAborted = yieldUntilAborted;
function throwIfAborted(signals) {
    const aborted = signals.find((signal) => signal?.aborted);
    if (!aborted)
        return;
    throw aborted.reason ?? Object.assign(new Error("It was aborted."), { name: "AbortError" });
}
function follow(signals) {
    throwIfAborted(signals);
    const controller = new AbortController();
    const abort = () => controller.abort();
    for (const signal of signals) {
        signal?.addEventListener("abort", abort);
        controller.signal.addEventListener("abort", () => signal?.removeEventListener("abort", abort));
    }
    return controller;
}
async function awaitUnlessAborted(work, signals) {
    const controller = follow(signals);
    const aborted = new Promise((wake) => controller.signal.addEventListener("abort", wake));
    await Promise.race([work, aborted]).finally(() => controller.abort());
    throwIfAborted(signals);
}
function* yieldUntilAborted(items, signals) {
    for (const item of items) {
        throwIfAborted(signals);
        yield item;
    }
}
