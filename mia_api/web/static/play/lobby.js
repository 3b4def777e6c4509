// Before the game: the invitation, and the host's say in who plays and by which rules.

import { $, button, el, redraw, settle } from "./dom.js";
import { onSubmit } from "./forms.js";
import { addGuest } from "./guests.js";
import { leave, remove } from "./leaving.js";
import { anotherSeatLink, inviteLink } from "./links.js";
import { complain, copy, notify } from "./notices.js";
import { awaitedInWords } from "./rematch.js";
import { SettingsFields } from "./settings.js";
import { count, nameOf, plainName } from "./words.js";

// The host's answers are not drawn, as they have no `you`. The stream brings the player's view.
export function setUpLobby(table) {
  const { host } = table;
  $("#hosting").hidden = !host;
  onSubmit($("#add-bot"), ({ bot }) => host.addPlayer({ bot: bot.value }));
  onSubmit($("#add-guest"), async ({ name }) => {
    await addGuest(table, name.value);
    name.value = "";
  });

  let settings;
  $("#house").ontoggle = ({ target }) => {
    if (!target.open) return;
    settings = new SettingsFields($("#change .settings"));
    settings.show(table.game.settings);
    settings.offerPresets().catch(complain);
  };
  onSubmit($("#start"), async () => {
    if ($("#house").open) {
      if (!$("#change").reportValidity()) return;
      await host.changeSettings(settings.read());
    }
    await host.start();
  });
  onSubmit($("#change"), async () => {
    await host.changeSettings(settings.read());
    $("#house").open = false;
    $("#house summary").focus();
    notify("The rules are changed.");
  });
}

export function drawLobby(table) {
  const { status, players } = table.game;
  const lobby = $("#lobby");
  if (status !== "lobby") {
    if (lobby.contains(document.activeElement)) $("#hand").focus();
    if (!lobby.hidden) scrollTo(0, 0);
    lobby.hidden = true;
    return;
  }
  redraw($("#waiting"), waiting(table));
  const others = players.filter((player) => player !== table.me);
  settle($("#roster"), String(table.history.departed.size)); // rows slide up when somebody goes
  redraw($("#roster"), table.host && others.map(({ seat }) => rosterRow(table, seat)));
}

function waiting(table) {
  const { id, visibility, join_code, starts_at, players, settings, you } = table.game;
  const botsCome = starts_at && "When the clock runs out, bots take the free seats.";
  const cancel =
    you &&
    el(
      "div.row",
      {},
      button("Stop waiting", () => leave(table)),
    );
  if (table.awaited) {
    const [heading, ...more] = awaitedInWords(table);
    return [el("h2", {}, heading), el("p.hint", {}, more, botsCome), cancel];
  }
  if (starts_at) {
    const missing = count(settings.max_players - players.length, "more player");
    return [el("h2", {}, `Looking for ${missing}`), el("p.hint", {}, botsCome), cancel];
  }
  if (!join_code) return el("h2", {}, "Waiting for the players");
  const another = el(
    "a.quiet",
    { href: anotherSeatLink(join_code), target: "_blank" },
    "Take another seat in a new tab",
  );
  return [
    el("h2", {}, "Invite players with this code"),
    el(
      "div.row",
      {},
      el("strong.code", {}, join_code),
      button("Copy invite link", () => copy(inviteLink(join_code, visibility !== "private" && id))),
    ),
    el("p.hint", {}, !table.host && "The host will start the game. ", another),
  ];
}

function rosterRow(table, seat) {
  const label = `Remove ${plainName(table, seat)}`;
  const remover = button("Remove", () => remove(table, seat), {
    look: "quiet",
    "aria-label": label,
  });
  return el("li", {}, nameOf(table, seat), remover);
}
