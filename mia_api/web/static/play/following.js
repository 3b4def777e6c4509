// Following a table: by its stream while this tab may hold one, and after the end by long polls.

import { NoAnswer, Problem } from "../mia-client/index.js";
import { inView, lease } from "./connections.js";
import { showConnection } from "./notices.js";
import { isGone } from "./service.js";

const POLL_SECONDS = 2;
const LONG_POLL_SECONDS = 25;

export const pauseBetweenPolls = () => new Promise((wake) => setTimeout(wake, POLL_SECONDS * 1000));

/**
 * Hands over the game with the events that are new, through any outage. Ends when `signal` aborts.
 * Throws if the game or the seat is gone.
 */
export async function follow(client, signal, onUpdate) {
  let after = 0;
  let game;

  function take(update) {
    after = update.events.at(-1)?.seq ?? after;
    game = update.game;
    showConnection(true);
    return onUpdate(update);
  }

  // The first update comes by ordinary requests, before any stream is opened.
  async function catchUp() {
    for await (const update of client.updates({ after })) return take(update);
  }

  while (!signal.aborted) {
    if (game?.status === "finished") await inView();
    const held = lease();
    try {
      if (held.aborted) {
        await catchUp();
        await pauseBetweenPolls();
      } else if (game?.status === "finished") {
        // A stream ends with its game, so a rematch or a last reaction takes a long poll.
        await client.get({ after, wait: LONG_POLL_SECONDS, signal: held });
        await catchUp();
      } else {
        for await (const update of client.updates({ after, signal: held })) await take(update);
      }
    } catch (error) {
      if (error.name === "AbortError") continue;
      if (isGone(error) || !(error instanceof Problem || error instanceof NoAnswer)) throw error;
      showConnection(false);
      await pauseBetweenPolls();
    }
  }
}
