// Following a game. The stream is read with fetch, because EventSource cannot send a token.

import { backOff, mayPass } from "./api.js";

const SILENCE_SECONDS = 20; // the service sends something every 5

/**
 * Hands over every event once, in order, and the game after each batch, through any outage.
 * Ends when `signal` aborts or nothing more will happen. Throws if the service refuses.
 */
export async function follow(routes, signal, { onEvent, onGame, onConnection }) {
  let seq = 0;
  let game;
  let failures = 0;

  function receive(type, data) {
    failures = 0;
    onConnection(true);
    if (type === "event") {
      seq = data.seq;
      onEvent(data);
    } else if (type === "game") {
      game = data;
      onGame(data);
    }
  }

  while (!signal.aborted && !game?.rematch_id) {
    try {
      // A stream ends with its game, so news of a rematch takes a long poll.
      if (game?.status === "finished") {
        await inView();
        const { version } = await routes.readAfter(seq);
        onConnection(true);
        if (version <= seq) continue;
      }
      await listen(routes, seq, signal, receive);
      if (game?.status === "finished") continue;
    } catch (error) {
      if (!mayPass(error)) throw error;
    }
    if (signal.aborted) return;
    onConnection(false);
    await backOff(++failures);
  }
}

/** Over HTTP/1.1 all tabs share six connections, which forgotten games must not use up. */
async function inView() {
  if (!document.hidden) return;
  await new Promise((seen) => document.addEventListener("visibilitychange", seen, { once: true }));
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
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const parts = (unfinished + chunk.value).split("\n\n");
    unfinished = parts.pop();
    yield* parts;
  }
}

function fields(frame) {
  const lines = frame.split("\n").map((line) => line.match(/^([^:]*):? ?(.*)/s).slice(1));
  return Object.fromEntries(lines);
}
