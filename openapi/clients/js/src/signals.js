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

/**
 * @param {Promise<unknown>} work
 * @param {Signals} signals
 */
export async function awaitUnlessAborted(work, signals) {
  const controller = follow(signals);
  const aborted = new Promise((wake) => controller.signal.addEventListener("abort", wake));
  await Promise.race([work, aborted]).finally(() => controller.abort());
  throwIfAborted(signals);
}

/**
 * @template T
 * @param {T[]} items
 * @param {Signals} signals
 */
export function* yieldUntilAborted(items, signals) {
  for (const item of items) {
    throwIfAborted(signals);
    yield item;
  }
}
