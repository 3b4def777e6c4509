// Giving up a seat, taking one away, and finding that it is gone.

import { secondsUntil } from "./clock.js";
import { text } from "./language.js";
import { goTo } from "./links.js";
import { attempt, notify } from "./notices.js";
import { forgetSeat, seatAt } from "./seats.js";
import { isGone } from "./service.js";
import { plainName } from "./words.js";

export function leave(table) {
  const { status, you, rematch_of } = table.game;
  const { before } = seatAt(table.id);
  const isWaiting = status === "lobby";
  // Only its host can start a lobby. But a rematch starts by itself, and is the others' too.
  const closes = table.sharers || (isWaiting && table.host && !rematch_of);
  const forfeits = status === "playing" && table.me?.status === "active";
  if ((closes || forfeits) && !confirm(text(closes ? "leaving.close" : "leaving.forfeit"))) return;
  table.isLeaving = true;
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
    // A host may yet be needed, to remove somebody for whom the game waits.
    const isKept = !closes && (status === "finished" || (status === "playing" && table.host));
    if (!isKept) forgetSeat(table);
    // The last game still offers its rematch, to one who thinks again.
    goTo(isWaiting && before ? { game: before.id, seat: you.seat } : {});
  });
}

export function remove(table, seat) {
  const { status, join_code, visibility } = table.game;
  const name = plainName(table, seat);
  if (status === "playing" && !confirm(text("leaving.remove", { name }))) return;
  // In a lobby a ban replaces the join code, which is too much for a seat that the host added.
  const isOwnGuest = status === "lobby" && seatAt(table.id).guests?.[seat];
  const ban = !table.player(seat).bot && !isOwnGuest;
  attempt(`remove ${seat}`, async () => {
    await table.host.removePlayer(seat, { ban });
    if (status === "playing") scrollTo(0, 0);
    if (ban && join_code) notify(text("leaving.new_code", { context: visibility, name }));
  });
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
  if (code === "game_not_found") return secondsUntil(expiresAt) < 2 ? "lost.expired" : "lost.closed";
  return params.reason === "away" ? "lost.away" : "lost.removed";
}
