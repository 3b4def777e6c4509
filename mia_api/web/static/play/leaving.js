// Giving up a seat, taking one away, and finding that it is gone.

import { secondsUntil } from "./clock.js";
import { text } from "./language.js";
import { goTo } from "./links.js";
import { attempt, notify } from "./notices.js";
import { forgetSeat, keepSeat, seatAt } from "./seats.js";
import { gameClient, ignoreGone, isGone } from "./service.js";
import { plainName } from "./words.js";

export async function leave(table) {
  const { status, you, rematch_of } = table.game;
  const { before, hostToken, guests } = seatAt(table.id);
  const isWaiting = status === "lobby";
  // Only its host can start a lobby. But a rematch starts by itself, and is the others' too.
  const closes = table.sharers || (isWaiting && table.host && !rematch_of);
  const forfeits = status === "playing" && table.me?.status === "active";
  if (table.sharers) {
    // Nothing is painted while the browser asks, so the holder's roll has to go first.
    table.putAway();
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  }
  if ((closes || forfeits) && !confirm(text(closes ? "leaving.close" : "leaving.forfeit"))) return;
  table.isLeaving = true;
  // The last game still offers its rematch, to one who thinks again.
  const goesBack = isWaiting && before;
  const last = {
    token: before?.token,
    hostToken,
    rematchGuests: guests,
    hasAnsweredRematch: false,
  };
  if (goesBack) keepSeat(before.id, last);
  attempt("leave", async () => {
    try {
      // With `if_status`, a press that comes just after the start forfeits nothing.
      const params = isWaiting ? { if_status: "lobby" } : {};
      await (closes ? table.host.delete() : table.client.removePlayer(you.seat, params));
    } catch (error) {
      table.isLeaving = isGone(error);
      if (error.code === "wrong_status") return notify(text("leaving.too_late"));
      if (!table.isLeaving) throw error;
    }
    // The seat of a game that has begun still has its review, and perhaps its host's powers.
    if (closes || isWaiting) forgetSeat(table);
    else keepSeat(table.id, { hasAnsweredRematch: true });
    goTo(goesBack ? { game: before.id, seat: you.seat } : {});
  });
}

export function remove(table, seat) {
  const { status, join_code, visibility } = table.game;
  const name = plainName(table, seat);
  // In a lobby a ban replaces the join code, which is too much for a seat that the host added.
  const isOwnGuest = status === "lobby" && seatAt(table.id).guests?.[seat];
  const ban = !table.player(seat).bot && !isOwnGuest;
  if ((ban || status === "playing") && !confirm(text("leaving.remove", { name }))) return;
  attempt(`remove ${seat}`, async () => {
    await table.host.removePlayer(seat, { ban });
    if (status === "playing") scrollTo(0, 0);
    if (ban && join_code) notify(text("leaving.new_code", { context: visibility, name }));
  });
}

/** Only a seat that nobody needs any more may be forgotten. */
export const mayForget = ({ hostToken }, { status }, me) =>
  status === "finished" || (me && me.status !== "active" && !hostToken);

/** It declines the rematch first, which would otherwise wait for a seat that nobody has. */
export async function forget(seat, { you }) {
  if (you) await gameClient(seat.id, seat.token).removePlayer(you.seat).catch(ignoreGone);
  forgetSeat(seat);
}

export function explainLoss(table, error) {
  // Leaving ends the stream too, and that may be heard of first.
  if (table.isLeaving) return;
  const unseated = table.game ? "lost.closed" : "problems.game_not_found";
  const why = table.token ? whyGone(seatAt(table.id), error) : unseated;
  forgetSeat(table);
  if (table.signal.aborted) return;
  notify(text(why), { stays: true });
  location.replace("#");
}

/** The key of a text. */
export function whyGone({ id, expiresAt }, { code, params }) {
  if (!id || code === "invalid_token") return "lost.seat"; // Another tab has given it up.
  if (code === "game_not_found")
    return secondsUntil(expiresAt) < 2 ? "lost.expired" : "lost.closed";
  return params.reason === "away" ? "lost.away" : "lost.removed";
}
