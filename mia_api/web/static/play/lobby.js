// Before the game: the invitation, and the host's say in who plays and by which rules.

import { $, button, el, redraw, settle } from "./dom.js";
import { onSubmit } from "./forms.js";
import { addGuest, guestDetails } from "./guests.js";
import { say, sentences, text } from "./language.js";
import { leave, remove } from "./leaving.js";
import { anotherSeatLink, inviteLink } from "./links.js";
import { complain, copy, notify } from "./notices.js";
import { awaitedInWords } from "./rematch.js";
import { SettingsFields } from "./settings.js";
import { nameOf, plainName } from "./words.js";

// The host's answers are not drawn, as they have no `you`. The stream brings the player's view.
export function setUpLobby(table) {
  const { host } = table;
  for (const part of ["#hosting", "#add-guest"]) $(part).hidden = !host;
  if (!host || table.game.status !== "lobby") return;
  onSubmit($("#add-bot"), ({ bot }) => host.addPlayer({ bot: bot.value }));
  onSubmit($("#add-guest"), async ({ name }) => {
    await addGuest(table, name.value);
    name.value = "";
  });

  // Edits wait in their fields, folded away or not, until Save or Start sends them.
  const settings = new SettingsFields($("#change .settings"));
  const unsaved = $("#house summary small");
  settings.show(table.game.settings);
  settings.offerPresets().catch(complain);
  settings.onedit = () => (unsaved.hidden = false);
  $("#house").ontoggle = () => unsaved.hidden && settings.show(table.game.settings);
  onSubmit($("#change"), async (_, pressed) => {
    if (!unsaved.hidden) table.game.settings = await host.changeSettings(settings.read());
    unsaved.hidden = true;
    if (pressed.value === "start") return host.start();
    $("#house").open = false;
    $("#house summary").focus();
    notify(text("lobby.saved"));
  });
}

export function drawLobby(table) {
  const { status, players, join_code } = table.game;
  const lobby = $("#lobby");
  if (status !== "lobby") {
    if (lobby.contains(document.activeElement)) $("#hand").focus();
    if (!lobby.hidden) scrollTo(0, 0);
    lobby.hidden = true;
    for (const part of ["#waiting", "#guests"]) redraw($(part));
    return;
  }
  const [heading, advice, ...more] = waiting(table);
  const canStop = table.me && !(table.host && join_code);
  redraw(
    $("#waiting"),
    el("h2", {}, heading),
    more,
    el("p.hint", {}, sentences(advice, whenTimeIsUp(table.game))),
    canStop && button(say("lobby.stop_waiting"), () => leave(table)),
  );
  const others = players.filter((player) => player !== table.me);
  settle($("#roster"), String(table.history.departures.size)); // rows slide up when somebody goes
  redraw($("#roster"), table.host && others.map(({ seat }) => rosterRow(table, seat)));
  redraw($("#guests"), guestDetails(table));
  $("#developing").hidden = !join_code && !table.host;
  $("#another-seat").hidden = !join_code;
  $("#another-seat").href = anotherSeatLink(join_code);
}

/** A heading, what to know, and anything more to show. */
function waiting(table) {
  const { id, visibility, join_code, starts_at, players, settings } = table.game;
  if (table.awaited) return awaitedInWords(table);
  if (starts_at) return [say("lobby.looking", { count: settings.max_players - players.length })];
  if (!join_code) return [say("lobby.waiting")];
  const link = inviteLink(join_code, visibility !== "private" && id);
  if (!table.me) return offerToJoin(table.game, link);
  const invitation = el(
    "div.row",
    {},
    el("strong.code", {}, join_code),
    button(say("lobby.copy_link"), () => copy(link)),
  );
  return [say("lobby.invite"), !table.host && say("lobby.host_starts"), invitation];
}

/** Only a public lobby shows its code to a spectator. */
function offerToJoin({ players, settings, users_only }, href) {
  const isFull = players.length >= settings.max_players;
  return [
    say(isFull ? "invitation.full" : "lobby.waiting"),
    say("lobby.host_starts"),
    !isFull && !users_only && el("a.button.primary", { href }, say("invitation.join")),
  ];
}

function whenTimeIsUp({ starts_at, expires_at }) {
  return starts_at ? say("lobby.bots_come") : expires_at && say("lobby.expires");
}

function rosterRow(table, seat) {
  const remover = button(say("lobby.remove"), () => remove(table, seat), {
    look: "quiet",
    "aria-label": text("sidebar.remove", { name: plainName(table, seat) }),
  });
  return el("li", {}, nameOf(table, seat), remover);
}
