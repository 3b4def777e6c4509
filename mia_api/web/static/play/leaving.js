// Giving up a seat, and finding that it is gone.

import { goTo } from "./links.js";
import { attempt, notify } from "./notices.js";
import { forgetSeat, seatAt } from "./seats.js";
import { isGone, mia } from "./service.js";
import { plainName } from "./words.js";

export function leave(table) {
  const { status, you, starts_at } = table.game;
  const closes = status === "lobby" && table.host; // nobody else could start it
  const costsNothing = status === "finished" || starts_at || table.me.status !== "active";
  const question = closes ? "Close this table for everyone?" : "Give up your seat?";
  if (!costsNothing && !confirm(question)) return;
  table.isLeaving = true;
  attempt("leave", async () => {
    try {
      await (closes ? table.host.delete() : table.client.removePlayer(you.seat));
    } catch (error) {
      table.isLeaving = isGone(error);
      if (!table.isLeaving) throw error;
    }
    // A host may yet be needed, to remove somebody for whom the game waits.
    const isKept = status === "finished" || (status === "playing" && table.host);
    if (!isKept) forgetSeat(table);
    goTo();
  });
}

export function remove(table, seat) {
  const isPlaying = table.game.status === "playing";
  if (isPlaying && !confirm(`Remove ${plainName(table, seat)} from the game?`)) return;
  attempt(`remove ${seat}`, () => table.host.removePlayer(seat));
}

export async function explainLoss(table, error) {
  const why = table.isLeaving ? "" : await whyGone(table, error);
  forgetSeat(table);
  if (table.signal.aborted) return;
  notify(why, { stays: true });
  location.replace("#");
}

async function whyGone({ id, token, game }, error) {
  if (!token && !game) return "There is no such game. It may be private, or have been deleted.";
  const { code } = seatAt(id);
  // To one who was removed, a private game no longer exists. Its invitation does.
  const isInviting = code && (await mia.previewInvitation(code).catch(() => false));
  if (isInviting) return "The host has removed you from the table.";
  if (!code && game?.status === "lobby" && game.visibility === "private") {
    return "You have been removed, or the table has been closed.";
  }
  return error.code === "invalid_token"
    ? "That seat is no longer yours."
    : "The table has been closed.";
}
