// The home screen's lists: this browser's games, and the public ones.

import { $, button, el, redraw } from "./dom.js";
import { gameLink, inviteLink } from "./links.js";
import { complain } from "./notices.js";
import { rulesInBrief } from "./rules.js";
import { allSeats, forgetSeat } from "./seats.js";
import { gameClient, isGone, mia } from "./service.js";

const FINISHED_SHOWN = 3;
const PUBLIC_SHOWN = 8; // of each kind

export async function listOwnGames(signal) {
  const [card, list] = [$("#own"), $("#own ul")];
  let finished = 0;
  // One at a time, so that many old games cannot hold up a new one.
  for (const seat of allSeats()) {
    try {
      const game = await gameClient(seat.id, seat.token).get({ signal });
      if (game.status === "finished" && ++finished > FINISHED_SHOWN) continue;
      list.append(ownRow(seat, game));
      card.hidden = false;
    } catch (error) {
      if (!isGone(error)) return complain(error);
      forgetSeat(seat);
    }
  }
}

function ownRow(seat, game) {
  const { status, players, you, winner_seats } = game;
  const me = players.find((player) => player.seat === you.seat);
  const state = {
    lobby: "in the lobby",
    playing: you.actions.length ? "your turn" : "under way",
    finished: winner_seats.includes(you.seat) ? "you won" : "over",
  }[status];
  const forget = ({ target }) => {
    forgetSeat(seat);
    target.closest("li").remove();
  };
  return row(
    players,
    ["As ", el("bdi", {}, me.name), ` · ${state}`],
    status === "finished" && button("Forget", forget, { look: "quiet" }),
    el(
      `a.button${you.actions.length ? ".primary" : ""}`,
      { href: gameLink(game.id, you.seat) },
      "Open",
    ),
  );
}

export async function listPublicGames(signal) {
  const filters = [{ has_room: true }, { status: "playing" }];
  const pages = await Promise.all(
    filters.map((filter) => mia.listGames({ ...filter, limit: PUBLIC_SHOWN }).firstPage()),
  );
  if (signal.aborted) return;
  const isOpen = ({ status, users_only }) => status !== "lobby" || !users_only;
  const listed = pages.flatMap(({ games }) => games);
  const rows = listed.filter(isOpen).map(publicRow);
  redraw($("#public ul"), rows.length ? rows : el("li.hint", {}, "None just now."));
}

function publicRow({ id, status, players, settings, join_code }) {
  const [href, label] =
    status === "lobby" ? [inviteLink(join_code), "Join"] : [gameLink(id), "Watch"];
  return row(players, rulesInBrief(settings), el("a.button", { href }, label));
}

function row(players, note, ...controls) {
  const names = players.map(({ name }, index) => [index > 0 && ", ", el("bdi", {}, name)]);
  const title = el("p.names", {}, names.length ? names : "Nobody yet");
  return el("li", {}, el("div", {}, title, el("p.hint", {}, note)), controls);
}
