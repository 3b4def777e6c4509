// Taking a seat by a code, and finding the one that this browser has taken already.

import { bareCode } from "./links.js";
import { allSeats, keepSeat, seatByCode } from "./seats.js";
import {
  BRIEFLY,
  gameClient,
  ignoreGone,
  impatient,
  mia,
  takeSeat,
  unanswered,
} from "./service.js";

/** `asked` has the `code`, and the body of the request. */
export async function join(asked, client = mia) {
  const send = ({ code, ...params }) => client.joinGame(code, params);
  const { game, token } = await takeSeat("join", asked, send);
  keepSeat(game.id, { token, code: asked.code });
  return game;
}

/** Repeats a join whose answer was lost. That gets its seat even when the code has expired. */
export async function finishJoining(typed) {
  const asked = unanswered("join").find(({ code }) => code === bareCode(typed));
  if (!asked) return null;
  return join(asked, impatient).catch((error) => {
    const isRefused = !unanswered("join").some(({ code }) => code === asked.code);
    if (!isRefused) throw error;
  });
}

/** This browser's seat at the table of a code or a link, if it has one. */
export async function findSeat(code, gameId) {
  const kept = () => seatByCode(code) ?? allSeats().find(({ id }) => id === gameId);
  return (await finishJoining(code)) ?? kept() ?? (await findByNewCode(code));
}

/** A table can get a new code while no tab is open on it. */
async function findByNewCode(typed) {
  for (const seat of allSeats().filter(({ status, code }) => status === "lobby" && code)) {
    const game = await gameClient(seat.id, seat.token, BRIEFLY).get().catch(ignoreGone);
    if (game?.join_code && bareCode(game.join_code) === bareCode(typed)) return seat;
  }
}
