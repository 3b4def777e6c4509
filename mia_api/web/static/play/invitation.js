// Where an invite link leads: a look at the table, and a seat at it.

import { $, el, redraw, showScreen } from "./dom.js";
import { onSubmit, rememberName } from "./forms.js";
import { bareCode, gameLink } from "./links.js";
import { OPEN_DICE, rulesInBrief } from "./rules.js";
import { allSeats, keepSeat } from "./seats.js";
import { mia, takeSeat } from "./service.js";
import { count } from "./words.js";

export async function showInvitation(code, gameId, wantsAnotherSeat, signal) {
  // With `replace`, Back does not lead here again.
  const sitDown = ({ id }) => location.replace(gameLink(id));
  const ownSeat = () =>
    !wantsAnotherSeat && allSeats().find((seat) => seat.code === bareCode(code));
  if (ownSeat()) return sitDown(ownSeat());

  const lobby = await mia.previewInvitation(code).catch((error) => error);
  if (signal.aborted) return;
  showScreen("#invitation-screen");
  const isOpen = lobby.free_seats > 0;
  $("#join").hidden = !isOpen;
  redraw($("#preview"), lobby instanceof Error ? refusal(lobby) : preview(lobby));
  if (gameId) $("#preview").append(el("a.quiet", { href: gameLink(gameId) }, "Watch this game"));
  if (!wantsAnotherSeat) rememberName();
  if (isOpen) $("#join input").focus();

  onSubmit($("#join"), async ({ name }) => {
    if (ownSeat()) return sitDown(ownSeat()); // another tab was quicker
    const body = { name: name.value, open_dice: lobby.open_dice };
    const { game, token } = await takeSeat(code, body, (params) => mia.joinGame(code, params));
    keepSeat(game.id, { token, code: bareCode(code) });
    sitDown(game);
  });
}

function preview({ players, settings, free_seats, open_dice, is_test }) {
  return [
    el("h2", {}, free_seats ? "You are invited to a game of Mia" : "This table is full"),
    el(
      "ul.chips",
      {},
      players.map(({ name }) => el("li", {}, el("bdi", {}, name))),
    ),
    el("p.hint", {}, `${rulesInBrief(settings)} · ${count(free_seats, "free seat")}`),
    open_dice && el("p.warning", {}, OPEN_DICE, " By joining, you agree to that."),
    is_test && el("p.warning", {}, "This is a test game: the host knows the dice."),
  ];
}

function refusal({ message }) {
  return [el("h2", {}, "This invitation does not work"), el("p", {}, message)];
}
