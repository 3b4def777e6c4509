/** Sends a game's requests to where its player is now. */
export class Follower {
    /**
     * @param {Transport} transport
     * @param {string} id
     */
    constructor(transport: Transport, id: string);
    /** @type {Set<number>} In this game and the earlier ones. */
    ownSeats: Set<number>;
    /** @type {Record<string, string>} By route, the game that its next cursor will be of. */
    lastRead: Record<string, string>;
    transport: Transport;
    firstId: string;
    id: string;
    /** @param {AbortSignal} [signal] */
    signals(signal?: AbortSignal): (AbortSignal | undefined)[];
    /**
     * `of` is the game that the versions in `params` are of, if not the route's last one.
     * @param {string} method
     * @param {string} route
     * @param {Params} [params]
     * @param {{ of?: string, gone?: string, retries?: boolean }} [how]
     * @returns {Promise<any>}
     */
    request(method: string, route: string, params?: Params, { of, ...how }?: {
        of?: string;
        gone?: string;
        retries?: boolean;
    }): Promise<any>;
    #private;
}
export function gamePath(id: string, route: string): string;
export function isMoved(error: unknown): error is Problem;
import type { Transport } from "./transport.js";
import type { Params } from "./transport.js";
import { Problem } from "./errors.js";
