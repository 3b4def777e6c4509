// What only the JavaScript library has. test_javascript.py runs it, with a server's URL and key.

import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { Client, NoAnswer } from "../../openapi/clients/js/src/index.js";

const { MIA_URL: url, MIA_KEY: key } = process.env;
const app = new Client(url, key);

async function newGame() {
  const players = [{ name: "Ann" }, { name: "Bob" }];
  const { game, player_tokens } = await app.createGame({ players, start: true });
  return [game.id, ...player_tokens.map(({ token }) => token)];
}

/** Each of these waits for ever, once it has sent the request that it names. */
const waits = {
  "a long poll": [
    "wait=60",
    (mia, id, signal) => mia.game(id).get({ after: 99, wait: 60, signal }),
  ],
  "a listing": [
    "wait=60",
    (mia, id, signal) => mia.game(id).listEvents({ after: 99, wait: 60, signal }).all(),
  ],
  events: ["/stream", (mia, id, signal) => mia.game(id).events({ after: 5, signal }).next()],
  turns: ["/stream", (mia, id, signal, bob) => mia.game(id, bob).turns({ signal }).next()],
  "the feed": [
    "/stream",
    (mia, id, signal) => mia.feed({ after: "now", signal })[Symbol.asyncIterator]().next(),
  ],
  "a pause before a retry": ["/roll", (mia, id, signal) => mia.game(id).roll({ signal })],
};

for (const [name, [part, wait]] of Object.entries(waits)) {
  for (const whose of ["its own", "the client's"]) {
    test(`${name} is aborted by ${whose} signal`, async () => {
      const [id, , bob] = await newGame();
      const controller = new AbortController();
      const reason = new Error("Enough.");
      const sent = [];
      const abortSoon = () => setImmediate(() => controller.abort(reason));

      async function watchedFetch(url, request) {
        sent.push(request.signal);
        if (!url.includes(part)) return fetch(url, request);
        if (part === "/stream") return fetch(url, request).finally(abortSoon);
        abortSoon();
        if (part !== "/roll") return fetch(url, request);
        return new Response("", { status: 503, headers: { "Retry-After": "3600" } });
      }

      const signals = whose === "its own" ? [controller.signal] : [undefined, controller.signal];
      const options = { fetch: watchedFetch, signal: signals[1], retrySeconds: Infinity };
      await assert.rejects(wait(new Client(url, key, options), id, signals[0], bob), reason);
      assert.ok(sent.every(({ aborted }) => aborted));
    });
  }
}

test("nothing is sent with a signal that is aborted already", async () => {
  const mia = new Client(url, key, { fetch: assert.fail });
  await assert.rejects(mia.createGame({ signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("an abort ends a loop within a batch", async () => {
  const game = app.game((await newGame())[0]);
  for (const method of ["events", "listEvents"]) {
    const controller = new AbortController();
    const items = game[method]({ signal: controller.signal })[Symbol.asyncIterator]();
    await items.next();
    controller.abort();
    await assert.rejects(items.next(), { name: "AbortError" });
  }
});

test("an abort does not wait for a new token", async () => {
  const controller = new AbortController();
  const renewToken = () => new Promise(() => setImmediate(() => controller.abort()));
  const mia = new Client(url, "mia_u_revoked", { renewToken, signal: controller.signal });
  await assert.rejects(mia.getUser(), { name: "AbortError" });
});

test("a misplaced or misspelt parameter is refused", async () => {
  const game = app.game("g_0");
  for (const mistake of [
    () => app.feed("f_0"),
    () => app.feed({ cursor: "f_0" }),
    () => app.getUser("ann"),
    () => app.listGames("lobby"),
    () => game.events(5).next(),
    () => game.getReview(),
    () => game.turns(new AbortController().signal).next(),
    () => new Client(url, key, { retry_seconds: 0 }),
    () => new Client(url, { retrySeconds: 0 }),
  ]) {
    await assert.rejects(async () => mistake(), {
      name: "TypeError",
      message: /by name|here|string|missing/,
    });
  }
});

test("a long-lived signal gathers no listeners", async () => {
  const { signal } = new AbortController();
  const [id, ann] = await newGame();
  const game = new Client(url, ann, { signal }).game(id);
  for await (const update of game.updates()) {
    if (update.game.you.roll) break;
    await game.roll();
  }
  await assert.rejects(game.roll(), { code: "action_not_allowed" });
  assert.deepEqual(getEventListeners(signal, "abort"), []);
});

test("requests that are refused together get one new token", async () => {
  const signIn = async () => (await app.createUserToken({ external_id: "ann" })).token;
  const mia = new Client(url, await signIn(), { renewToken: signIn });
  await app.revokeAllTokens({ external_id: "ann" });
  await Promise.all([mia.getUser(), mia.getUser(), mia.getUser()]);
  assert.equal((await mia.listUserTokens()).tokens.length, 1);
});

test("an app is told once that the service is lost, and once that it is back", async () => {
  const told = [];
  const addresses = [null, null, url, url];
  const mia = new Client(url, key, {
    retrySeconds: 0,
    onConnection: (isUp) => told.push(isUp),
    fetch: (...request) => (addresses.shift() ? fetch(...request) : Promise.reject(new Error())),
  });
  await assert.rejects(mia.listPresets(), NoAnswer);
  await assert.rejects(mia.listPresets(), NoAnswer);
  await assert.rejects(mia.game("g_0").get(), { code: "game_not_found" });
  await mia.listPresets();
  assert.deepEqual(told, [false, true]);
});

test("a stream may be split anywhere, even within a character", async () => {
  const byteByByte = new TransformStream({
    transform: (chunk, out) => chunk.forEach((byte) => out.enqueue(Uint8Array.of(byte))),
  });
  async function slowFetch(url, request) {
    const response = await fetch(url, request);
    return url.includes("/stream") ? new Response(response.body.pipeThrough(byteByByte)) : response;
  }
  const { game } = await app.createGame();
  const updates = new Client(url, key, { fetch: slowFetch }).game(game.id).updates();
  await updates.next();
  await app.game(game.id).addPlayer({ name: "Åse 🎲" });
  assert.equal((await updates.next()).value.events[0].data.name, "Åse 🎲");
  await updates.return();
});

for (const endedBy of ["a press", "the clock"]) {
  test(`no press plays a turn that is drawn just after ${endedBy} ended the last`, async (t) => {
    const { game, player_tokens } = await app.createGame({
      players: [{ bot: "hard" }, { name: "Ann" }],
      settings: { next_opener: "winner" },
      test: { rolls: Array(9).fill(21) },
      start: true,
    });
    let now = Date.now();
    t.mock.method(Date, "now", () => now);
    const table = app.game(game.id, player_tokens[0].token);
    const updates = table.updates();
    await updates.next();

    const drawn = updates.next();
    await (endedBy === "a press" ? table.challenge() : app.game(game.id).forceTimeout());
    await drawn;
    const waiting = updates.next();
    now += 400;
    await assert.rejects(table.challenge(), { code: "stale_version" });
    now += 100;
    assert.equal((await table.challenge()).players[1].lives, 2);
    await waiting;
    await updates.return();
  });
}

test("a Date in a query is sent as its time", async () => {
  const [id, ann] = await newGame();
  await app.game(id, ann).roll();
  await app.game(id).removePlayer(2);
  const finished = Date.parse((await app.game(id).get()).finished_at);
  const isListed = async (time) =>
    (await app.listGames({ finished_after: new Date(time) }).all()).some((each) => each.id === id);
  assert.deepEqual([await isListed(finished - 1), await isListed(finished + 1)], [true, false]);
});

test("an undefined user is refused as a null one is", async () => {
  await assert.rejects(app.quickPlay({ name: "Ann", external_id: undefined }), { status: 422 });
  await assert.rejects(app.deleteLadder("main", { external_id: undefined }), { status: 422 });
});
