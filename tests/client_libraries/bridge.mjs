// Lets Python tests drive the JavaScript library: one JSON command a line, and one reply to each.

import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { inspect } from "node:util";

if (process.argv[2] === "no streams") {
  // These are the packages that React Native takes its fetch and its AbortController from.
  const require = createRequire(`${process.cwd()}/`);
  globalThis.XMLHttpRequest = class extends require("xhr2") {
    send(body) {
      this.responseType = "text"; // Without a FileReader, whatwg-fetch would not decode UTF-8.
      super.send(body);
    }
  };
  const nodesOwn = "fetch FormData Headers Request Response TextDecoder URLSearchParams";
  for (const name of nodesOwn.split(" ")) delete globalThis[name];
  Object.assign(globalThis, require("abort-controller"));
  require("whatwg-fetch");
}
const { Client } = await import("../../openapi/clients/js/src/index.js");

// The pauses between attempts are noted, and move the clock in place of taking time.
const pauses = [];
const [realTimeout, realNow] = [setTimeout, Date.now];
Date.now = () => realNow() + 1000 * pauses.reduce((sum, pause) => sum + pause, 0);
globalThis.setTimeout = (then, ms, ...more) => {
  if (!new Error().stack.split("\n")[2].includes("backoff.js"))
    return realTimeout(then, ms, ...more);
  pauses.push(ms / 1000);
  return realTimeout(then);
};
const realInterval = setInterval;
globalThis.setInterval = (then, ms) => realInterval(then, ms / 100);

const lines = createInterface(process.stdin)[Symbol.asyncIterator]();
const receive = async () => JSON.parse((await lines.next()).value ?? process.exit());
const send = (reply) => console.log(JSON.stringify(reply));
const objects = [];

const commands = {
  pauses: () => pauses,
  connect(url, token, { renewToken, ...options }) {
    const askPython = async () => (await fetch(renewToken)).text();
    return new Client(url, token, { ...options, renewToken: renewToken && askPython });
  },
  get(id, name) {
    const value = objects[id][name];
    return typeof value === "function" ? value.bind(objects[id]) : value;
  },
  call: (id, ...args) => objects[id](...args),
  iterate: (id) => objects[id][Symbol.asyncIterator](),
  show: (id) => show(objects[id]),
};

const show = (value) => inspect(value, { depth: null, showHidden: true });
const isPlain = (value) =>
  value == null || [Object, Array, String, Number].includes(value.constructor);

for (;;) {
  const [command, ...args] = await receive();
  try {
    const value = await commands[command](...args);
    send(isPlain(value) ? { value: value ?? null } : { object: objects.push(value) - 1 });
  } catch (error) {
    send({ error: { ...error, name: error.name, shown: show(error) } });
  }
}
