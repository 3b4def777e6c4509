// Before the game: the invitation, and the host's say in who plays.

import { $, button, el, redraw } from "./dom.js";
import { inviteLink } from "./links.js";
import { attempt, copy } from "./notices.js";
import { keepSeat, seatAt } from "./seats.js";

// The host's answers are not drawn, as they have no `you`. The stream brings the player's view.
export function setUpLobby(table) {
  const host = table.hostRoutes;
  $("#hosting").hidden = !host;
  $("#start").onclick = () => attempt("start", host.start);
  $("#add-bot").onsubmit = (event) => {
    event.preventDefault();
    attempt("add a bot", () => host.addPlayer({ bot: event.target.elements.level.value }));
  };
  $("#add-guest").onsubmit = (event) => {
    event.preventDefault();
    attempt("add a guest", () => addGuest(table, event.target));
  };
}

async function addGuest(table, form) {
  const { seat, token } = await table.hostRoutes.addPlayer({ name: form.elements.player.value });
  keepSeat(table.id, { guests: { ...seatAt(table.id).guests, [seat]: token } });
  form.reset();
  drawLobby(table);
}

export function drawLobby(table) {
  const { status, join_code, players } = table.game;
  const lobby = $("#lobby");
  if (status !== "lobby") {
    if (lobby.contains(document.activeElement)) $("#hand").focus();
    lobby.hidden = true;
    return;
  }
  redraw(
    $("#invitation"),
    el("h2", {}, join_code ? "Invite players with this code" : "Waiting for the players"),
    join_code && invitation(join_code),
    !table.hostRoutes && join_code && el("p.hint", {}, "The host will start the game."),
  );
  redraw($("#roster"), table.hostRoutes && players.map((player) => rosterRow(table, player)));
}

function invitation(code) {
  const copier = button("Copy invite link", () => copy(inviteLink(code)));
  return el("div.row", {}, el("strong.code", {}, code), copier);
}

function rosterRow(table, { seat, name }) {
  if (seat === table.game.you.seat) return null;
  const token = seatAt(table.id).guests?.[seat];
  const remove = () => attempt(`remove ${seat}`, () => table.hostRoutes.removePlayer(seat));
  return el(
    "li",
    { "data-seat": seat }, // two players may share a name
    el("bdi", {}, name),
    token && button("Copy token", () => copy(token), { look: "quiet" }),
    button("Remove", remove, { look: "quiet", "aria-label": `Remove ${name}` }),
  );
}
