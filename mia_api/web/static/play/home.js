// The first screen: make a game, find one, or go back to one.

import { dice } from "./dice.js";
import { $, showScreen } from "./dom.js";
import { onSubmit, rememberName } from "./forms.js";
import { askForNames, readFriends } from "./friends.js";
import { showFinder } from "./invitation.js";
import { text } from "./language.js";
import { goTo } from "./links.js";
import { listOwnGames, listPublicGames } from "./lists.js";
import { complain } from "./notices.js";
import { keepSharedSeats } from "./phone.js";
import { playWithStrangers } from "./quick.js";
import { keepSeat } from "./seats.js";
import { mia, takeSeat } from "./service.js";
import { SettingsFields } from "./settings.js";

export async function showHome(mode, signal) {
  showScreen("#home-screen");
  $(".hero .scene").prepend(dice([2, 1]));
  showFinder($("#finder"));
  rememberName();
  askForNames();

  const form = $("#create");
  const settings = new SettingsFields($("#create .settings"));
  form.elements.mode.value = mode ?? localStorage["mia:mode"];
  $("#modes").onchange = () => showMode(form);
  showMode(form);
  form.onkeydown = goOnFromNames;
  onSubmit(form, (fields) => WAYS_TO_PLAY[fields.mode.value](fields, settings.read()));

  listOwnGames(signal);
  $("#refresh").onclick = () => listPublicGames(signal).catch(complain);
  $("#refresh").click();
  await settings.offerPresets();
}

/** Shows the fields that this way of playing has. The others are neither checked nor sent. */
function showMode(form) {
  const mode = (localStorage["mia:mode"] = form.elements.mode.value);
  for (const part of form.querySelectorAll("[data-modes]")) {
    part.hidden = !part.dataset.modes.split(" ").includes(mode);
  }
  for (const field of form.elements) field.disabled = Boolean(field.closest("[hidden]"));
  $("#mode-means").value = text(`modes.${mode}_means`);
  $("#begin").textContent = text(`modes.${mode}_begins`);
}

/** Enter ends a name. It does not start a game whose other fields nobody has looked at. */
function goOnFromNames(event) {
  const { key, target, currentTarget: form } = event;
  if (key !== "Enter" || target.enterKeyHint !== "next") return;
  event.preventDefault();
  const names = [...form.querySelectorAll("[enterkeyhint]:enabled")];
  ((target.value && names[names.indexOf(target) + 1]) || $("#begin")).focus();
}

const WAYS_TO_PLAY = {
  async phone({ open_dice }, settings) {
    const { game, host_token, player_tokens } = await create({
      players: readFriends(),
      settings,
      visibility: "private",
      open_dice: open_dice.checked,
      start: true,
    });
    keepSharedSeats(game.id, player_tokens, { hostToken: host_token });
    goTo({ game: game.id });
  },

  invite: (fields, settings) =>
    host(fields, [], { settings, lobby_seconds: Number(fields.lobby_seconds.value) }),

  bots(fields, settings) {
    const bots = Array(fields.bots.valueAsNumber).fill({ bot: fields.bot.value });
    return host(fields, bots, { settings, start: true });
  },

  quick: ({ name, seats }) => playWithStrangers(name.value, Number(seats.value)),
};

const create = (body) => takeSeat("create", body, (params) => mia.createGame(params));

async function host({ name, visibility, open_dice }, opponents, more) {
  const { game, host_token, player_tokens } = await create({
    players: [{ name: name.value }, ...opponents],
    visibility: visibility.value,
    open_dice: open_dice.checked,
    ...more,
  });
  keepSeat(game.id, { token: player_tokens[0].token, hostToken: host_token });
  goTo({ game: game.id });
}
