// Playing again, and knowing for whom that waits.

import { say } from "./dom.js";
import { pauseBetweenPolls } from "./following.js";
import { goTo } from "./links.js";
import { attempt, notify } from "./notices.js";
import { keepSeat, seatAt } from "./seats.js";
import { gameClient, isGone, mayPass, takeSeat } from "./service.js";
import { listed, nameOf } from "./words.js";

/** Those whom a rematch would seat or wait for. */
export function possibleRivals({ game, history }) {
  return game.players.filter(({ seat }) => seat !== game.you.seat && !history.departed.has(seat));
}

export function askForRematch(table) {
  attempt("rematch", async () => {
    const { hostToken, guests = {} } = seatAt(table.id);
    const { game, token } = await rematch(table.id, table.token).catch(explainRefusal);
    keepSeat(game.id, { token, hostToken, before: { id: table.id, token: table.token } });
    for (const [seat, old] of Object.entries(guests)) {
      if (!table.history.departed.has(Number(seat))) await bringGuest(table.id, old);
    }
    if (!table.signal.aborted) goTo({ game: game.id });
  });
}

function rematch(id, token) {
  return takeSeat(["rematch", token], {}, (params) => gameClient(id, token).rematch(params));
}

function explainRefusal(error) {
  const words = {
    wrong_status: "The rematch has begun without you.",
    already_seated: "You hold your seat in the rematch in another browser.",
  };
  throw Object.assign(error, { message: words[error.code] ?? error.message });
}

async function bringGuest(oldId, oldToken) {
  try {
    const { game, seat, token } = await rematch(oldId, oldToken);
    keepSeat(game.id, { guests: { ...seatAt(game.id).guests, [seat]: token } });
    notify("Your own code’s seat has a new token and URL in this game.");
  } catch (error) {
    if (error.code !== "already_seated") throw error; // its code has asked for itself
  }
}

/** People decline by leaving the last game, so that is where to look. */
export async function watchWhoIsAwaited(table) {
  const { before } = seatAt(table.id);
  if (!before) return;
  const last = gameClient(before.id, before.token, { signal: table.signal });
  const awaited = { players: null, declined: new Set() };
  for (let seq = 0; table.game.status === "lobby" && !table.signal.aborted;) {
    try {
      awaited.players ??= (await last.get()).players.filter(({ bot }) => !bot);
      for await (const event of last.listEvents({ after: seq, limit: 500 })) {
        if (event.type === "player_left") awaited.declined.add(event.data.seat);
        seq = event.seq;
      }
      for (const { seat, name } of awaited.players) table.history.names.set(seat, name);
      table.awaited = awaited;
      table.draw();
    } catch (error) {
      if (isGone(error)) return;
      if (!mayPass(error)) throw error;
    }
    await pauseBetweenPolls();
  }
}

/** A heading, and the sentences under it. */
export function awaitedInWords(table) {
  const { players, declined } = table.awaited;
  const absent = players.map(({ seat }) => seat).filter((seat) => !table.player(seat));
  const hasGone = (seat) => declined.has(seat) || table.history.departed.has(seat);
  const names = (seats) => listed(seats.map((seat) => nameOf(table, seat)));
  const [gone, coming] = [absent.filter(hasGone), absent.filter((seat) => !hasGone(seat))];
  const ifTheyStayAway = table.host
    ? "You can add a bot, and start the game yourself."
    : "Only the host can start it without them. If nobody comes, stop waiting and make a new game.";
  return [
    coming.length ? say`Waiting for ${names(coming)}` : "Nobody else is coming",
    gone.length > 0 && say`${names(gone)} will not play again. `,
    !table.game.starts_at && ifTheyStayAway,
  ];
}
