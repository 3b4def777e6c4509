/** @typedef {(AbortSignal | undefined)[]} Signals */
/** @param {Signals} signals */
export function throwIfAborted(signals: Signals): void;
/**
 * Gives a controller that is aborted with any of these signals. Abort it to let go of them.
 * @param {Signals} signals
 */
export function follow(signals: Signals): AbortController;
/**
 * @param {Promise<unknown>} work
 * @param {Signals} signals
 */
export function awaitUnlessAborted(work: Promise<unknown>, signals: Signals): Promise<void>;
/**
 * @template T
 * @param {T[]} items
 * @param {Signals} signals
 */
export function yieldUntilAborted<T>(items: T[], signals: Signals): Generator<T, void, unknown>;
export type Signals = (AbortSignal | undefined)[];
