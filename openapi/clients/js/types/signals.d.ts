/** @typedef {(AbortSignal | undefined)[]} Signals */
/** @param {Signals} signals */
export function throwIfAborted(signals: Signals): void;
/**
 * Gives a controller that is aborted with any of these signals. Abort it to let go of them.
 * @param {Signals} signals
 */
export function follow(signals: Signals): AbortController;
export type Signals = (AbortSignal | undefined)[];
