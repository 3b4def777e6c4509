// Quick play: a table with strangers.

import { text } from "./language.js";
import { goTo } from "./links.js";
import { notify } from "./notices.js";
import { allSeats, forgetSeat, keepSeat } from "./seats.js";
import { gameClient, isGone, mia, takeSeat } from "./service.js";

// Nobody waits a whole turn for a stranger who has closed the page.
const SETTINGS = { away_seconds: 20, reactions: true };

export async function playWithStrangers(name, seats) {
  // The service cannot tell that it is the same person, and would seat them opposite themselves.
  const earlier = allSeats().find((seat) => seat.isWaitingForStrangers);
  const whyStay = earlier && (await giveUpUnlessFor(seats, earlier));
  if (whyStay) {
    notify(text(whyStay));
    return goTo({ game: earlier.id, seat: earlier.seat });
  }
  const body = { name, seats, settings: SETTINGS };
  const { game, token } = await takeSeat("quick play", body, (params) => mia.quickPlay(params));
  keepSeat(game.id, { token, isQuick: true, isWaitingForStrangers: game.status === "lobby" });
  goTo({ game: game.id });
}

/** Leaves a table that waits for another number of players. Or else it says why to stay. */
async function giveUpUnlessFor(seats, earlier) {
  const client = gameClient(earlier.id, earlier.token);
  try {
    const { status, settings, you } = await client.get();
    if (status !== "lobby") return null;
    if (settings.max_players === seats) return "lobby.already_waiting";
    await client.removePlayer(you.seat, { if_status: "lobby" });
  } catch (error) {
    if (error.code === "wrong_status") return "leaving.too_late";
    if (!isGone(error)) throw error;
  }
  forgetSeat(earlier);
  return null;
}
