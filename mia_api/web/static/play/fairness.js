// Open dice: adding entropy to each roll, and checking afterwards that the seed gives them all.
// docs/open-dice.md has the derivation, and says what this proves.

import { hex } from "./hex.js";
import { keepSeat, seatAt } from "./seats.js";

const bytes = (text) => new TextEncoder().encode(text);

export function newEntropy(id) {
  const entropy = hex(crypto.getRandomValues(new Uint8Array(8)));
  keepSeat(id, { entropies: [...(seatAt(id).entropies ?? []), entropy] });
  return entropy;
}

/** What is wrong with the dice, or null. `rolls` has the value that the service gives for each seq. */
export async function faultIn({ id, game, history }, rolls) {
  const { seed, commitment } = game.open_dice;
  const { entropies = [], commitment: firstSeen = commitment } = seatAt(id);
  if (hex(await crypto.subtle.digest("SHA-256", bytes(seed))) !== firstSeen) {
    return "The seed is not the one that was promised.";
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
    const lifted = data.result?.roll?.value;
    if (lifted && lifted !== cup) return `${lifted} was lifted where the seed gives ${cup}.`;
    if (type !== "rolled" && type !== "rerolled") continue;

    number++;
    if (byClock || bots.includes(data.seat)) {
      if (data.entropy) return `The service added entropy of its own to roll ${number}.`;
    } else if (data.seat === game.you?.seat && !entropies.includes(data.entropy)) {
      return `Roll ${number} was yours, but has no entropy that this browser sent.`;
    }
    entropy = data.entropy ?? entropy;
    cup = await derive(key, `${number}:${entropy}`);
    if (cup !== rolls.get(seq)) return `Roll ${number} is not what the seed gives.`;
  }
  return null;
}

async function derive(key, message) {
  const thrown = Number(
    BigInt(`0x${hex(await crypto.subtle.sign("HMAC", key, bytes(message)))}`) % 36n,
  );
  const faces = [Math.floor(thrown / 6) + 1, (thrown % 6) + 1];
  return 10 * Math.max(...faces) + Math.min(...faces);
}
