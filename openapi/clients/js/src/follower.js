// Rated quick play can move a waiting player to another game, with a new id, seat and versions.

import { Problem } from "./errors.js";
import { checkParams, segment } from "./params.js";

/** @import { Params, Transport } from "./transport.js" */

const MOST_MOVES = 10; // in one request, so that a broken service cannot send it round for ever

/** Sends a game's requests to where its player is now. */
export class Follower {
  /** @type {Set<number>} In this game and the earlier ones. */
  ownSeats = new Set();
  /** @type {Record<string, string>} By route, the game that its next cursor will be of. */
  lastRead = {};
  #seat = 0;

  /**
   * @param {Transport} transport
   * @param {string} id
   */
  constructor(transport, id) {
    this.transport = transport;
    this.firstId = id;
    this.id = id;
  }

  /** @param {AbortSignal} [signal] */
  signals(signal) {
    return this.transport.signals(signal);
  }

  /**
   * `of` is the game that the versions in `params` are of, if not the route's last one.
   * @param {string} method
   * @param {string} route
   * @param {Params} [params]
   * @param {{ of?: string, gone?: string, retries?: boolean }} [how]
   * @returns {Promise<any>}
   */
  async request(method, route, params = {}, { of, ...how } = {}) {
    const origin = of ?? this.lastRead[route] ?? this.firstId;
    const named = route.match(/^\/players\/(\d+)/)?.[1];
    // A player may name no seat but their own, so we trust one that we cannot check.
    const isOwn = !named || this.ownSeats.has(+named) || !this.ownSeats.size;
    for (let moves = 1; ; moves++) {
      const [id, seat] = [this.id, this.#seat];
      const path = gamePath(id, named && seat && isOwn ? route.replace(named, `${seat}`) : route);
      const sent = id === origin ? params : resetVersions(params);
      try {
        const answer = await this.transport.request(method, path, sent, how);
        if (!of) this.lastRead[route] = id;
        return answer;
      } catch (error) {
        const to = isMoved(error) ? error.params : {};
        // A key has no seat. What it meant for one table must not happen to another.
        if (!(to.game_id && to.seat && isOwn) || moves > MOST_MOVES) throw error;
        this.ownSeats.add(to.seat).add(Number(named ?? to.seat));
        // Otherwise another request has followed already.
        if (this.id === id) [this.id, this.#seat] = [to.game_id, to.seat];
      }
    }
  }
}

/**
 * @param {string} id
 * @param {string} route
 */
export const gamePath = (id, route) => `/v1/games/${segment(id)}${route}`;

/**
 * @param {unknown} error
 * @returns {error is Problem}
 */
export const isMoved = (error) => error instanceof Problem && error.code === "game_moved";

/**
 * Version 0 is before all of a game: a wait ends, a log is read whole, and a move is stale.
 * @param {Params} params
 */
function resetVersions(params) {
  const sent = { ...checkParams(params) };
  for (const name of ["after", "expected_version"]) sent[name] &&= 0;
  return sent;
}
