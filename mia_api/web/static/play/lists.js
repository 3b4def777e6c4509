// The home screen's lists: this browser's games, and the public ones.

import { secondsUntil } from "./clock.js";
import { $, button, el, redraw } from "./dom.js";
import { formatTime, say, text } from "./language.js";
import { forget, mayForget, whyGone } from "./leaving.js";
import { gameLink, inviteLink } from "./links.js";
import { attempt, complain } from "./notices.js";
import { rulesInBrief } from "./rules.js";
import { allSeats, forgetSeat, isInRematch, readingToken } from "./seats.js";
import { gameClient, ignoreGone, isGone, mia, unanswered } from "./service.js";
import { playerName } from "./words.js";

const FINISHED_SHOWN = 3;
const LONGEST_WAIT_SECONDS = 86400; // of a lobby that this page opens
const PUBLIC_SHOWN = 8; // of each kind

export async function listOwnGames(signal) {
  const [card, list] = [$("#own"), $("#own ul")];
  function add(row) {
    list.append(row);
    card.hidden = false;
  }
  for (const asked of unanswered("join")) add(unansweredRow(asked));
  let finished = 0;
  // One at a time, so that many old games cannot hold up a new one.
  for (const seat of allSeats()) {
    try {
      const game = await gameClient(seat.id, readingToken(seat)).get({ signal });
      const rematch = await findRematch(seat, game, signal);
      const isPast = game.status === "finished" && !rematch;
      if (!isPast || ++finished <= FINISHED_SHOWN) add(ownRow(seat, game, rematch));
    } catch (error) {
      if (!isGone(error)) return complain(error);
      forgetSeat(seat);
      if (seat.status === "lobby" || seat.status === "playing") add(goneRow(whyGone(seat, error)));
    }
  }
}

/** What there is to say of a rematch that this player has neither joined nor declined. */
async function findRematch({ token, hostToken, hasAnsweredRematch }, game, signal) {
  const { rematch_id, visibility, updated_at } = game;
  if (rematch_id && unanswered(["rematch", token]).length) return "rematch_unanswered";
  if (!rematch_id || hasAnsweredRematch || isInRematch(token)) return null;
  // Only those who have joined a private one can see whether it still waits.
  if (visibility === "private" && !hostToken) {
    return -secondsUntil(updated_at) < LONGEST_WAIT_SECONDS && "rematch_asked";
  }
  const next = await gameClient(rematch_id, hostToken).get({ signal }).catch(ignoreGone);
  return next?.status === "lobby" && next.players.some(({ bot }) => !bot) && "rematch_waits";
}

function ownRow(seat, game, rematch) {
  const { id, status, players, you, winner_seats } = game;
  const me = players.find((player) => player.seat === you?.seat);
  const who = me ? say("lists.as", { name: el("bdi", {}, me.name) }) : say("lists.on_this_phone");
  const call = you?.actions.length ? "your_turn" : rematch;
  const state = call || (winner_seats.includes(you?.seat) ? "won" : status);
  function askToForget({ target }) {
    if (!confirm(text("lists.really_forget"))) return;
    attempt(`forget ${id}`, () => forget(seat, game).then(() => target.closest("li").remove()));
  }
  const href = gameLink(id, you?.seat);
  return row(
    players,
    [
      el("span", {}, who, " · ", say("lists.state", { context: state })),
      el("time", {}, formatTime(game.updated_at)),
      rematch !== "rematch_unanswered" &&
        mayForget(seat, game, me) &&
        button(say("lists.forget"), askToForget, { look: "quiet" }),
    ],
    el(call ? "a.button.primary" : "a.button", { href }, say("lists.open")),
  );
}

function unansweredRow({ code, name }) {
  const link = el("a.button.primary", { href: inviteLink(code) }, say("lists.open"));
  return row([{ name }], say("lists.unanswered"), link);
}

function goneRow(why) {
  return el("li", {}, el("div", {}, el("p", {}, say("lists.gone")), el("p.hint", {}, say(why))));
}

export async function listPublicGames(signal) {
  const filters = [{ has_room: true }, { status: "playing" }];
  const pages = await Promise.all(
    filters.map((filter) =>
      mia.listGames({ ...filter, order: "updated", limit: PUBLIC_SHOWN }).firstPage(),
    ),
  );
  if (signal.aborted) return;
  const rows = pages
    .flatMap(({ games }) => games)
    .filter(({ status, users_only }) => status !== "lobby" || !users_only)
    .sort(liveFirst)
    .map(publicRow);
  redraw($("#public ul"), rows.length ? rows : el("li.hint", {}, say("lists.none")));
}

/** Going away changes a game too, and so does each move by the clock. */
function liveFirst(one, other) {
  const lead = Date.parse(other.updated_at) - Date.parse(one.updated_at);
  return isDeserted(one) - isDeserted(other) || lead;
}

function isDeserted({ players }) {
  const people = players.filter(({ bot, status }) => !bot && status === "active");
  return people.length > 0 && people.every(({ away }) => away);
}

function publicRow(game) {
  const { id, status, players, settings, join_code } = game;
  const [href, label] =
    status === "lobby"
      ? [inviteLink(join_code, id), "invitation.join"]
      : [gameLink(id), "lists.watch"];
  const note = [rulesInBrief(settings), isDeserted(game) && ` · ${text("lists.deserted")}`];
  return row(players, note, el("a.button", { href }, say(label)));
}

function row(players, note, link) {
  const names = players.map((each, index) => [index > 0 && ", ", el("bdi", {}, playerName(each))]);
  const title = el("p.names", {}, names.length ? names : say("lists.nobody"));
  return el("li", {}, el("div", {}, title, el("p.hint", {}, note)), link);
}
