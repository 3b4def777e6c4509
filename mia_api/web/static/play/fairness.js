// Open dice: adding entropy to each roll, and checking afterwards that the seed gives them all.
// docs/open-dice.md has the derivation, and says what this proves.

import { text } from "./language.js";
import { keepSeat, seatAt } from "./seats.js";

const isARoll = (type) => type === "rolled" || type === "rerolled";
const bytes = (string) => new TextEncoder().encode(string);
const hex = (buffer) =>
  Array.from(new Uint8Array(buffer), (byte) => byte.toString(16).padStart(2, "0")).join("");

export function newEntropy(id) {
  const entropy = hex(crypto.getRandomValues(new Uint8Array(8)));
  keepSeat(id, { entropies: [...(seatAt(id).entropies ?? []), entropy] });
  return entropy;
}

/** What is wrong with the dice, or null. `rolls` has the value that the service gives for each seq. */
export async function faultIn({ id, game, history }, rolls) {
  const { seed, commitment } = game.open_dice;
  const firstSeen = seatAt(id).commitment ?? commitment;
  if (hex(await crypto.subtle.digest("SHA-256", bytes(seed))) !== firstSeen) {
    return text("replay.wrong_seed");
  }
  const key = await crypto.subtle.importKey(
    "raw",
    bytes(seed),
    { name: "HMAC", hash: "SHA-256" },
    false,
    ["sign"],
  );
  const bots = game.players.filter(({ bot }) => bot).map(({ seat }) => seat);
  let [number, entropy, cup] = [0, "", null];
  for (const { seq, type, data, byClock } of history.events) {
    const lifted = (data.result ?? data).roll?.value;
    if (lifted && lifted !== cup) return text("replay.wrong_lift", { lifted, cup });
    if (!isARoll(type)) continue;

    number++;
    if (data.entropy && (byClock || bots.includes(data.seat))) {
      return text("replay.added_entropy", { number });
    }
    entropy = data.entropy ?? entropy;
    cup = await derive(key, `${number}:${entropy}`);
    if (cup !== rolls.get(seq)) return text("replay.wrong_roll", { number });
  }
  return null;
}

/** The player's own rolls whose entropy this browser did not send. Only they can know who did. */
export function rollsFromElsewhere({ id, game, history, sharers }) {
  const { entropies = [] } = seatAt(id);
  return history.events.filter(
    ({ type, data, byClock }) =>
      isARoll(type) &&
      (sharers || data.seat === game.you?.seat) &&
      !byClock &&
      !entropies.includes(data.entropy),
  );
}

async function derive(key, message) {
  const thrown = Number(
    BigInt(`0x${hex(await crypto.subtle.sign("HMAC", key, bytes(message)))}`) % 36n,
  );
  const faces = [Math.floor(thrown / 6) + 1, (thrown % 6) + 1];
  return 10 * Math.max(...faces) + Math.min(...faces);
}
