// The home screen's lists: this browser's games, and the public ones.

import { $, button, el, redraw } from "./dom.js";
import { formatTime, say } from "./language.js";
import { whyGone } from "./leaving.js";
import { gameLink, inviteLink } from "./links.js";
import { complain } from "./notices.js";
import { rulesInBrief } from "./rules.js";
import { allSeats, forgetSeat, readingToken } from "./seats.js";
import { gameClient, isGone, mia } from "./service.js";
import { playerName } from "./words.js";

const FINISHED_SHOWN = 3;
const PUBLIC_SHOWN = 8; // of each kind

export async function listOwnGames(signal) {
  const [card, list] = [$("#own"), $("#own ul")];
  let finished = 0;
  // One at a time, so that many old games cannot hold up a new one.
  for (const seat of allSeats()) {
    try {
      const game = await gameClient(seat.id, readingToken(seat)).get({ signal });
      if (game.status === "finished" && ++finished > FINISHED_SHOWN) continue;
      list.append(ownRow(seat, game));
    } catch (error) {
      if (!isGone(error)) return complain(error);
      forgetSeat(seat);
      if (seat.status !== "lobby" && seat.status !== "playing") continue;
      list.append(goneRow(whyGone(seat, error)));
    }
    card.hidden = false;
  }
}

function ownRow(seat, game) {
  const { id, status, players, you, winner_seats } = game;
  const isOwnTurn = you?.actions.length > 0;
  const me = players.find((player) => player.seat === you?.seat);
  const who = me ? say("lists.as", { name: el("bdi", {}, me.name) }) : say("lists.on_this_phone");
  const news = isOwnTurn ? "your_turn" : winner_seats.includes(you?.seat) && "won";
  const forget = ({ target }) => {
    forgetSeat(seat);
    target.closest("li").remove();
  };
  const isWaitedFor = !seat.sharers && players.some((player) => player !== me && !player.bot);
  const mayForget = status === "finished" || !isWaitedFor;
  const href = gameLink(id, you?.seat);
  return row(
    players,
    [
      el("span", {}, who, " · ", say("lists.state", { context: news || status })),
      el("time", {}, formatTime(game.updated_at)),
      mayForget && button(say("lists.forget"), forget, { look: "quiet" }),
    ],
    el(isOwnTurn ? "a.button.primary" : "a.button", { href }, say("lists.open")),
  );
}

function goneRow(why) {
  return el("li", {}, el("div", {}, el("p", {}, say("lists.gone")), el("p.hint", {}, say(why))));
}

export async function listPublicGames(signal) {
  const filters = [{ has_room: true }, { status: "playing", order: "updated" }];
  const pages = await Promise.all(
    filters.map((filter) => mia.listGames({ ...filter, limit: PUBLIC_SHOWN }).firstPage()),
  );
  if (signal.aborted) return;
  const isOpen = ({ status, users_only }) => status !== "lobby" || !users_only;
  const listed = pages.flatMap(({ games }) => games);
  const rows = listed.filter(isOpen).map(publicRow);
  redraw($("#public ul"), rows.length ? rows : el("li.hint", {}, say("lists.none")));
}

function publicRow({ id, status, players, settings, join_code }) {
  const [href, label] =
    status === "lobby"
      ? [inviteLink(join_code, id), "invitation.join"]
      : [gameLink(id), "lists.watch"];
  return row(players, rulesInBrief(settings), el("a.button", { href }, say(label)));
}

function row(players, note, link) {
  const names = players.map((each, index) => [index > 0 && ", ", el("bdi", {}, playerName(each))]);
  const title = el("p.names", {}, names.length ? names : say("lists.nobody"));
  return el("li", {}, el("div", {}, title, el("p.hint", {}, note)), link);
}
