// Following a game. The stream is read with fetch, because EventSource cannot send a token.

import { NoAnswer, Problem, backOff, isGone, noAnswer, pause } from "./api.js";
import { inView, lease } from "./connections.js";

const SILENCE_SECONDS = 20; // the service sends something every 5
export const POLL_SECONDS = 2;

/**
 * Hands over every event once, in order, and the game after each batch, through any outage.
 * Ends when `signal` aborts or nothing more will happen. Throws if the game or the seat is gone.
 * `onRewind` means that the service has lost events which were handed over, as in a restore.
 */
export async function follow(routes, signal, { onEvent, onGame, onConnection, onRewind }) {
  let seq = 0;
  let game;
  let failures = 0;

  function receive(type, data) {
    failures = 0;
    onConnection(true);
    if (type === "event") {
      seq = data.seq;
      onEvent(data);
    } else if (type === "game" && data.version < seq) {
      onRewind();
    } else if (type === "game") {
      game = data;
      onGame(data);
    }
  }

  async function take(events) {
    receive("heartbeat");
    for (const event of events) receive("event", event);
    if (game?.version !== seq) receive("game", await routes.read());
  }

  while (!signal.aborted && !game?.rematch_id) {
    if (game?.status === "finished") await inView();
    const held = AbortSignal.any([signal, lease()]);
    try {
      if (held.aborted) {
        await take(await routes.events(seq));
        await pause(POLL_SECONDS);
      } else if (game?.status === "finished") {
        // A stream ends with its game, so news of a rematch takes a long poll.
        await take(await routes.awaitEvents(seq, held));
      } else {
        await listen(routes, seq, held, receive);
        if (game?.status !== "finished") noAnswer();
      }
    } catch (error) {
      if (isGone(error) || !(error instanceof Problem || error instanceof NoAnswer)) throw error;
      if (held.aborted && error.cause?.name === "AbortError") continue;
      onConnection(false);
      await backOff(++failures);
    }
  }
}

/** Reads one connection to its end. One that died without a word, as in a tunnel, is cut. */
async function listen(routes, after, signal, receive) {
  const watchdog = new AbortController();
  let timer;
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => watchdog.abort(), SILENCE_SECONDS * 1000);
  };
  try {
    expectMore();
    const response = await routes.stream(after, AbortSignal.any([signal, watchdog.signal]));
    if (response.status === 204) return;
    for await (const frame of frames(response.body)) {
      expectMore();
      const { event, data } = fields(frame);
      if (data) receive(event, JSON.parse(data));
    }
  } finally {
    clearTimeout(timer);
    watchdog.abort();
  }
}

/** A blank line ends a frame. The network may split one anywhere, even within a character. */
async function* frames(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  const read = () => reader.read().catch(noAnswer);
  for (let chunk = await read(); !chunk.done; chunk = await read()) {
    const parts = (unfinished + chunk.value).split("\n\n");
    unfinished = parts.pop();
    yield* parts;
  }
}

function fields(frame) {
  const lines = frame.split("\n").map((line) => line.match(/^([^:]*):? ?(.*)/s).slice(1));
  return Object.fromEntries(lines);
}
