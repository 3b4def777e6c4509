// Prints how long the library's import took. Then it does each line's job, as driver.py does.

import { createInterface } from "node:readline";

const secondsSince = (moment) => (performance.now() - moment) / 1000;

const began = performance.now();
const { Client } = await import("../../../../openapi/clients/js/src/index.js");
console.log(secondsSince(began));

const jobs = {
  async connect(url) {
    return (await new Client(url).checkHealth()).status;
  },

  async roll(url, gameId, token) {
    return (await new Client(url, token).game(gameId).roll()).version;
  },

  async play(url, gameId, token) {
    const game = new Client(url, token).game(gameId);
    for await (const { you } of game.turns()) {
      if (you.actions.includes("claim")) await game.claim(you.claims[0]);
      else await game.move(you.actions.at(-1));
    }
    return game.state.status;
  },

  async events(url, gameId, token) {
    const events = [];
    for await (const event of new Client(url, token).game(gameId).events()) events.push(event);
    return events.length;
  },

  async feed(url, key, items) {
    const ids = new Set();
    for await (const { id } of new Client(url, key).feed()) {
      if (ids.add(id).size === items) return ids.size;
    }
  },

  async games(url, key) {
    return (await new Client(url, key).listGames({ limit: 100 }).all()).length;
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [job, ...args] = JSON.parse(line);
  const began = performance.now();
  const result = await jobs[job](...args);
  console.log(JSON.stringify([secondsSince(began), result]));
}
