// Requests to the service. Each one is safe to send again, and is, until it gets an answer.

import { hex } from "./hex.js";

const ATTEMPTS = 6;
const ANSWER_SECONDS = 15;
const LONG_POLL_SECONDS = 25;

/** A refusal. Its `code` and `params` are for programs, and its message for people. */
export class Problem extends Error {
  constructor(status, { code, params, errors, detail = `The service answered ${status}.` }) {
    super(detail);
    Object.assign(this, { status, code, params, errors });
  }
}

/** No whole answer came. Any error that is neither this nor a Problem is a bug in the page. */
export class NoAnswer extends Error {}

export function noAnswer(cause) {
  throw new NoAnswer("The service cannot be reached. Try again.", { cause });
}

/** Tells of each "attempt" and its "outcome", for whoever wants to show them. */
export const traffic = new EventTarget();

const query = (parameters) => new URLSearchParams(parameters);

export const presets = () => call("GET", "/v1/presets");
export const ranking = (variant) => call("GET", `/v1/ranking?${query(variant)}`);
export const publicGames = (filter) => call("GET", `/v1/games?${query(filter)}`);
export const preview = (code) => call("GET", `/v1/join/${encodeURIComponent(code)}`);
export const createGame = (body) => takeSeat("/v1/games", { body });
export const join = (body) => takeSeat("/v1/join", { body });
export const quickPlay = (body) => takeSeat("/v1/quick-play", { body });
export const analyse = (body) => call("POST", "/v1/analysis", { body });

export const gamePath = (id) => `/v1/games/${encodeURIComponent(id)}`;

/** The routes of one game, for the holder of `token`. Without one, for a spectator. */
export function gameRoutes(id, token, signal) {
  const path = gamePath(id);
  const on = (method, route, options) => call(method, path + route, { token, signal, ...options });

  async function every(name, after, options = {}) {
    const asked = query({ after, limit: 500, ...(options.wait && { wait: options.wait }) });
    const { [name]: items, has_more } = await on("GET", `/${name}?${asked}`, options);
    return has_more ? [...items, ...(await every(name, items.at(-1).seq))] : items;
  }

  return {
    read: () => on("GET", ""),
    stats: () => on("GET", "/stats"),
    rolls: () => every("rolls", 0),
    events: (after) => every("events", after),
    awaitEvents: (after, signal) => every("events", after, { wait: LONG_POLL_SECONDS, signal }),
    stream: (after, signal) =>
      send({ method: "GET", path: `${path}/stream?after=${after}`, token }, signal),
    // With the version that the player saw, a late click cannot land on a later turn.
    move: (action, version, body) =>
      on("POST", `/${action}`, { body: { ...body, expected_version: version } }),
    changeSettings: (settings) => on("PATCH", "/settings", { body: settings }),
    addPlayer: (player) => on("POST", "/players", { body: player }),
    removePlayer: (seat) => on("DELETE", `/players/${seat}`),
    start: () => on("POST", "/start"),
    rematch: () => takeSeat(`${path}/rematch`, { token }),
    erase: () => on("DELETE", ""),
  };
}

/** Only the answer has the seat's token. So its key outlasts a reload, and a second try gets it. */
async function takeSeat(path, options) {
  const name = `mia:unanswered:${JSON.stringify([path, options])}`;
  const answer = await call("POST", path, {
    ...options,
    key: (localStorage[name] ??= randomUuid()),
  }).catch((error) => {
    if (!mayPass(error)) localStorage.removeItem(name);
    throw error;
  });
  localStorage.removeItem(name);
  return answer;
}

async function call(method, path, { token, body, signal, wait = 0, key } = {}) {
  // One key for all attempts: if only the answer was lost, the service replays it.
  if (method === "POST") key ??= randomUuid();
  const request = { method, path, token, key, body: JSON.stringify(body) };
  for (let attempt = 1; ; attempt++) {
    const timeout = AbortSignal.timeout((wait + ANSWER_SECONDS) * 1000);
    try {
      const response = await send(request, signal ? AbortSignal.any([signal, timeout]) : timeout);
      return response.status === 204 ? null : await response.json().catch(noAnswer);
    } catch (error) {
      if (signal?.aborted || !mayPass(error) || attempt === ATTEMPTS) throw error;
      await backOff(attempt, error.retryAfter);
    }
  }
}

/** One attempt. Gives a successful response, with its body unread. */
async function send(request, signal) {
  const { method, path, token, key, body } = request;
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(key && { "Idempotency-Key": key }),
    ...(body && { "Content-Type": "application/json" }),
  };
  let response;
  tell("attempt", { request });
  try {
    response = await fetch(path, { method, headers, body, signal, cache: "no-store" }).catch(
      noAnswer,
    );
  } finally {
    tell("outcome", { request, status: response?.status });
  }
  setClock(response.headers.get("Date"));
  if (response.ok) return response;

  const problem = new Problem(response.status, await response.json().catch(() => ({})));
  problem.retryAfter = Number(response.headers.get("Retry-After")) || 0;
  throw problem;
}

function tell(type, detail) {
  traffic.dispatchEvent(new CustomEvent(type, { detail }));
}

/** Whether asking again could help: the network failed, or the service is away. */
export function mayPass(error) {
  return error instanceof NoAnswer || error.status >= 500;
}

/** Whether the game, or the caller's place in it, is gone for good. */
export const isGone = ({ code }) => code === "game_not_found" || code === "invalid_token";

/** Waits longer after each failure, and at random, so that clients do not return as one. */
export function backOff(failures, atLeastSeconds = 0) {
  const seconds = Math.min(0.25 * 2 ** failures, 10) * (0.5 + Math.random() / 2);
  return pause(Math.max(seconds, atLeastSeconds));
}

export const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));

// crypto.randomUUID is missing on plain-http addresses, such as a laptop's on the home network.
function randomUuid() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40; // version 4
  bytes[8] = (bytes[8] & 0x3f) | 0x80; // the standard variant
  return hex(bytes).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

let serverIsAhead = 0;

/** Deadlines are in the service's time, and this device's clock may be wrong. */
export const serverNow = () => Date.now() + serverIsAhead;

function setClock(date) {
  // The header has whole seconds: take the middle, and ignore what may be rounding.
  const ahead = Date.parse(date) + 500 - Date.now();
  if (Math.abs(ahead - serverIsAhead) > 1000) serverIsAhead = ahead;
}
