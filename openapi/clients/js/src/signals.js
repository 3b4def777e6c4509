// React Native's AbortSignal has no `any`, `timeout`, `reason` or `throwIfAborted`.

/** @typedef {(AbortSignal | undefined)[]} Signals */

/** @param {Signals} signals */
export function throwIfAborted(signals) {
  const aborted = signals.find((signal) => signal?.aborted);
  if (!aborted) return;
  throw aborted.reason ?? Object.assign(new Error("It was aborted."), { name: "AbortError" });
}

/**
 * Gives a controller that is aborted with any of these signals. Abort it to let go of them.
 * @param {Signals} signals
 */
export function follow(signals) {
  throwIfAborted(signals);
  const controller = new AbortController();
  const abort = () => controller.abort();
  for (const signal of signals) {
    signal?.addEventListener("abort", abort);
    controller.signal.addEventListener("abort", () => signal?.removeEventListener("abort", abort));
  }
  return controller;
}
