// Plays a game against a bot, with TypeScript types generated from the contract.
//
// With a server running, in this folder:
//
//     npm install
//     npx openapi-typescript ../../openapi/openapi.json --output mia.d.ts
//     npx tsc
//     node typed_client.js http://127.0.0.1:8000

import createClient, { type Client } from "openapi-fetch";
import type { components, paths } from "./mia.js";

type Game = components["schemas"]["Game"];
type Problem = components["schemas"]["Problem"];

async function ok<T>(request: Promise<{ data?: T; error?: Problem }>): Promise<T> {
  const { data, error } = await request;
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

/** Doubt every pair and Mia. Tell the truth when it is enough, or else the smallest lie. */
function move({ id, you, round }: Game, me: Client<paths>): Promise<Game> {
  const params = { path: { id } };

  if (you?.actions.includes("claim")) {
    const value = you.claims.find((each) => each === you.roll?.value) ?? you.claims[0];
    console.log(`Ann claims ${value}.`);
    return ok(me.POST("/v1/games/{id}/claim", { params, body: { value } }));
  }
  if (round?.claim && [11, 22, 33, 44, 55, 66, 21].includes(round.claim.value)) {
    console.log(`Ann doubts ${round.claim.value}.`);
    return ok(me.POST("/v1/games/{id}/challenge", { params }));
  }
  return ok(me.POST("/v1/games/{id}/roll", { params }));
}

const baseUrl = process.argv[2];
const created = await ok(
  createClient<paths>({ baseUrl }).POST("/v1/games", {
    body: {
      players: [{ name: "Ann" }, { bot: "normal" }],
      settings: { preset: "quick" },
      start: true,
    },
  }),
);
const headers = { Authorization: `Bearer ${created.player_tokens[0].token}` };
const ann = createClient<paths>({ baseUrl, headers });

// The bot replies within each request, so it is always Ann's turn.
let game = await ok(ann.GET("/v1/games/{id}", { params: { path: { id: created.game.id } } }));
while (game.status === "playing") {
  game = await move(game, ann);
}

const winner = game.players.find((player) => game.winner_seats.includes(player.seat));
console.log(`${winner?.name} wins game ${game.id}.`);
