// Playing again, and knowing for whom that waits.

import { pauseBetweenPolls } from "./following.js";
import { say, sentences, text } from "./language.js";
import { goTo } from "./links.js";
import { attempt, notify } from "./notices.js";
import { keepSharedSeats } from "./phone.js";
import { keepSeat, seatAt } from "./seats.js";
import { gameClient, isGone, mayPass, takeSeat } from "./service.js";
import { namesOf } from "./words.js";

export function askForRematch(table) {
  attempt("rematch", async () => {
    const { id, token } = table;
    const { hostToken, isQuick } = seatAt(id);
    const kept = { hostToken, isQuick, before: { id, token } };
    const game = await (table.sharers ? bringSharers : bringSelf)(table, kept).catch((error) => {
      table.noRematch = say("rematch.refused", { context: error.code });
      if (!table.noRematch) throw error;
    });
    keepSeat(id, { hasAnsweredRematch: true });
    if (game && !table.signal.aborted) goTo({ game: game.id });
    else table.draw();
  });
}

/** One who ran out of time is not waited for, but has not said no. */
export const isANo = (departure) => Boolean(departure) && departure.reason !== "timed_out";

/** Of tokens by seat, those of the players who have not left. */
function staying(table, tokens = {}) {
  const seats = Object.keys(tokens).filter((seat) => !table.history.departures.has(Number(seat)));
  return seats.map((seat) => tokens[seat]);
}

function rematch(id, token) {
  return takeSeat(["rematch", token], {}, (params) => gameClient(id, token).rematch(params));
}

async function bringSelf(table, kept) {
  const { game, token } = await rematch(table.id, table.token);
  keepSeat(game.id, { token, guests: seatAt(table.id).rematchGuests, ...kept });
  keepSeat(table.id, { rematchGuests: undefined });
  for (const old of staying(table, seatAt(table.id).guests)) await bringGuest(table.id, old);
  return game;
}

async function bringGuest(oldId, oldToken) {
  try {
    const { game, seat, token } = await rematch(oldId, oldToken);
    keepSeat(game.id, { guests: { ...seatAt(game.id).guests, [seat]: token } });
    notify(text("guests.new_token"));
  } catch (error) {
    if (error.code !== "already_seated") throw error; // its code has asked for itself
  }
}

/** All ask with one key. So if that breaks off, another press gets the same tokens again. */
async function bringSharers(table, kept) {
  const seats = await takeSeat(["rematch", table.token], {}, async (params) => {
    const taken = [];
    for (const token of staying(table, table.sharers)) {
      taken.push(await gameClient(table.id, token).rematch(params));
    }
    return taken;
  });
  keepSharedSeats(seats[0].game.id, seats, kept);
  return seats[0].game;
}

/** People decline by leaving the last game, so that is where to look. */
export async function watchWhoIsAwaited(table) {
  const { before } = seatAt(table.id);
  if (!before) return;
  const last = gameClient(before.id, before.token, { signal: table.signal });
  const awaited = { players: null, departures: new Map() };
  for (let seq = 0; table.game.status === "lobby" && !table.signal.aborted;) {
    try {
      awaited.players ??= (await last.get()).players.filter(({ bot }) => !bot);
      for await (const event of last.listEvents({ after: seq, limit: 500 })) {
        if (event.type === "player_left") awaited.departures.set(event.data.seat, event.data);
        seq = event.seq;
      }
      for (const player of awaited.players) table.history.players.set(player.seat, player);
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
  const { players, departures } = table.awaited;
  const absent = players.map(({ seat }) => seat).filter((seat) => !table.player(seat));
  const hasGone = (seat) => isANo(departures.get(seat)) || table.history.departures.has(seat);
  const [gone, coming] = [absent.filter(hasGone), absent.filter((seat) => !hasGone(seat))];
  const unsure = coming.filter((seat) => departures.has(seat));
  const canHostHelp = coming.length > 0 && !table.game.starts_at;
  const about = (seats) => ({ count: seats.length, names: namesOf(table, seats) });
  return [
    coming.length ? say("rematch.waiting", about(coming)) : say("rematch.nobody"),
    sentences(
      unsure.length > 0 && say("rematch.timed_out", about(unsure)),
      gone.length > 0 && say("rematch.gone", about(gone)),
      table.host ? say("rematch.as_host") : canHostHelp && say("rematch.as_guest"),
    ),
  ];
}
