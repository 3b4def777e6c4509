// The client library as this page uses it. The curl panel and the clock hear of each request.

import { Client, NoAnswer, randomUuid } from "../mia-client/index.js";
import { showConnection } from "./notices.js";
import { ROOT, SUB_PATH } from "./root.js";

const RETRY_SECONDS = 15; // After that the player is told, and can press again.
const UNANSWERED = `${SUB_PATH}mia:unanswered:`;

/** Tells of each "attempt" and its "outcome", for whoever wants to show them. */
export const traffic = new EventTarget();

async function fetchAndTell(url, options) {
  const tell = (type, detail) => traffic.dispatchEvent(new CustomEvent(type, { detail }));
  const request = { url, ...options };
  tell("attempt", { request });
  let response;
  try {
    return (response = await fetch(url, options));
  } finally {
    tell("outcome", { request, response });
  }
}

function connect(token, options) {
  const ours = { fetch: fetchAndTell, retrySeconds: RETRY_SECONDS };
  return new Client(ROOT, token, { ...ours, ...options });
}

export const mia = connect(undefined, { onConnection: showConnection });

/** For a look that the player waits for with nothing else to see. */
export const BRIEFLY = { retrySeconds: 2 };
export const impatient = connect(undefined, BRIEFLY);

/** One game, for the holder of `token`. Without one, for a spectator. */
export const gameClient = (id, token, options) => connect(token, options).game(id);

/**
 * Only the answer has the seat's token. So its key outlasts a reload, and a second try gets it.
 * `what` tells this request from others, and `send` gets `params` with the key.
 */
export async function takeSeat(what, params, send) {
  const name = UNANSWERED + JSON.stringify([what, params]);
  const isRepeat = name in localStorage;
  const idempotency_key = (localStorage[name] ??= randomUuid());
  const answer = await send({ ...params, idempotency_key }).catch((error) => {
    const mayHaveSeat = mayPass(error) || (isRepeat && error.code === "rate_limited");
    if (!mayHaveSeat) localStorage.removeItem(name);
    throw error;
  });
  localStorage.removeItem(name);
  return answer;
}

/** The `params` of each such request that has had no answer, and may have taken a seat. */
export function unanswered(what) {
  return Object.keys(localStorage)
    .filter((name) => name.startsWith(UNANSWERED))
    .map((name) => JSON.parse(name.slice(UNANSWERED.length)))
    .flatMap(([kind, params]) => (String(kind) === String(what) ? [params] : []));
}

/** Whether asking again could help: the network failed, or the service is away. */
export const mayPass = (error) => error instanceof NoAnswer || error.status >= 500;

/** Whether the game, or the caller's place in it, is gone for good. */
export const isGone = ({ code }) =>
  ["game_not_found", "invalid_token", "removed", "banned"].includes(code);

export function ignoreGone(error) {
  if (!isGone(error)) throw error;
}
