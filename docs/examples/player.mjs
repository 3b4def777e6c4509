// Plays one seat to the end, with mia-client: node player.mjs URL GAME_ID PLAYER_TOKEN

import { Client, Problem } from "mia-client";

const [url, gameId, token] = process.argv.slice(2);
const game = new Client(url, token).game(gameId);
for await (const { you } of game.turns()) {
  try {
    if (you.actions.includes("claim")) await game.claim(you.claims[0]);
    else if (you.actions.includes("challenge")) await game.challenge();
    else await game.roll();
  } catch (error) {
    if (!(error instanceof Problem && error.code === "stale_version")) throw error;
  }
}
console.log("winners:", ...(await game.get()).winner_seats);
