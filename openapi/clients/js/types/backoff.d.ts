/** Pauses that grow, and are partly random so that clients do not all return at once. */
export class Backoff {
    /** @param {Signals} signals */
    constructor(signals: Signals, seconds?: number);
    reset(): void;
    /**
     * Pauses after a failure. Gives false at once if there is no time for another attempt.
     * @param {Response} [response]
     */
    wait(response?: Response): Promise<boolean>;
    #private;
}
import type { Signals } from "./signals.js";
