// The game of docs/examples/TypedClient.kt, in TypeScript.

import * as mia from "./client";

function move(moves: mia.MovesApi, { id, you, players }: mia.Game): Promise<mia.Game> {
  if (you?.actions.includes("claim")) {
    const value = you.claims[0];
    console.log(`${players[0].name} has ${you.roll?.value} and claims ${value}.`);
    return moves.claim({ id, claimRequest: { value } });
  }
  return you?.actions.includes("challenge") ? moves.challenge({ id }) : moves.roll({ id });
}

async function play(basePath: string) {
  const created = await new mia.GamesApi(new mia.Configuration({ basePath })).createGame({
    newGame: {
      players: [{ name: "Søren" }, { bot: "normal" }],
      settings: { lives: 2 },
      test: { rolls: [42] },
      start: true,
    },
  });
  const id = created.game.id;
  const me = new mia.Configuration({ basePath, accessToken: created.playerTokens[0].token });
  const moves = new mia.MovesApi(me);
  const watching = new mia.WatchingApi(me);

  await moves.challenge({ id }).catch(async (refusal: mia.ResponseError) => {
    console.log(`Refused: ${mia.ProblemFromJSON(await refusal.response.json()).code}.`);
  });

  let game = await watching.getGame({ id });
  while (game.status === "playing") {
    game = await move(moves, game);
  }

  const { events } = await watching.listEvents({ id });
  console.log(`The last event is ${events.at(-1)?.type}.`);
  const winner = game.players.find((player) => game.winnerSeats.includes(player.seat));
  console.log(`${winner?.name} wins game ${id}.`);
}

play(process.argv[2]);
