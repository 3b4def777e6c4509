// The first screen: make a game, find one, or go back to one.

import { dice } from "./dice.js";
import { $, showScreen } from "./dom.js";
import { onSubmit, rememberName } from "./forms.js";
import { goTo, placeOf } from "./links.js";
import { listOwnGames, listPublicGames } from "./lists.js";
import { complain, notify } from "./notices.js";
import { allSeats, keepSeat } from "./seats.js";
import { gameClient, mia, takeSeat } from "./service.js";
import { SettingsFields } from "./settings.js";

export async function showHome(signal) {
  showScreen("#home-screen");
  $(".hero .scene").prepend(dice([2, 1]));
  rememberName();
  const form = $("#create");
  const settings = new SettingsFields($("#create .settings"));
  onSubmit(form, (fields, pressed) => create(fields, settings.read(), pressed.value));
  onSubmit($("#quick"), quickPlay);
  onSubmit($("#find"), async ({ place }) => goTo(placeOf(place.value)));
  listOwnGames(signal);
  $("#refresh").onclick = () => listPublicGames(signal).catch(complain);
  $("#refresh").click();

  await settings.offerPresets();
  form.querySelector(".presets input").click();
}

async function create({ name, bots, bot, visibility, open_dice }, settings, against) {
  const start = against === "bots";
  const opponents = start ? Array(bots.valueAsNumber).fill({ bot: bot.value }) : [];
  const body = {
    players: [{ name: name.value }, ...opponents],
    settings,
    visibility: visibility.value,
    open_dice: open_dice.checked,
    start,
  };
  const { game, host_token, player_tokens } = await takeSeat("create", body, (params) =>
    mia.createGame(params),
  );
  keepSeat(game.id, { token: player_tokens[0].token, hostToken: host_token });
  goTo({ game: game.id });
}

async function quickPlay({ name, seats }) {
  // The service cannot tell that it is the same person, and would seat them opposite themselves.
  const waiting = allSeats().find((seat) => seat.isWaitingForStrangers);
  const earlier =
    waiting &&
    (await gameClient(waiting.id, waiting.token)
      .get()
      .catch(() => {}));
  if (earlier?.status === "lobby") {
    notify("You are already waiting at this table.");
    return goTo({ game: waiting.id, seat: waiting.seat });
  }

  const body = { name: name.value, seats: Number(seats.value) };
  const { game, token } = await takeSeat("quick play", body, (params) => mia.quickPlay(params));
  keepSeat(game.id, { token });
  goTo({ game: game.id });
}
