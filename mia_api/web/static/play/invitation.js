// From a code or an invite link to a look at the table, and a seat at it.

import { $, button, el, fromTemplate, redraw, showScreen } from "./dom.js";
import { onSubmit, rememberName } from "./forms.js";
import { findSeat, finishJoining, join } from "./joining.js";
import { say, sentences, text } from "./language.js";
import { bareCode, gameLink, goTo, here, placeOf } from "./links.js";
import { failureInWords } from "./problems.js";
import { rulesInBrief } from "./rules.js";
import { allSeats } from "./seats.js";
import { impatient } from "./service.js";
import { playerName } from "./words.js";

const CLOSED = Symbol();

/** The field for a code or a link. What leads nowhere stays in it, to be corrected. */
export function showFinder(area, typed = "") {
  area.append(fromTemplate("#finder-form"));
  const field = $("#find input");
  field.value = typed;
  const find = async () => {
    const place = placeOf(field.value);
    const { join: code, game } = place;
    if (!game && !(await findSeat(code))) await impatient.previewInvitation(code);
    if (!code && !allSeats().some(({ id }) => id === game)) await impatient.game(game).get();
    goTo(place);
  };
  onSubmit($("#find"), find, field);
}

export async function showInvitation(code, gameId, wantsAnotherSeat, signal) {
  // With `replace`, Back does not lead here again.
  const sitDown = ({ id }) => location.replace(gameLink(id));
  const ownSeat = () => (wantsAnotherSeat ? finishJoining(code) : findSeat(code, gameId));

  showScreen("#invitation-screen");
  let lobby;
  try {
    const seat = await ownSeat();
    if (seat) return signal.aborted || sitDown(seat);
    lobby = await impatient.previewInvitation(code, { signal });
  } catch (error) {
    return signal.aborted || explainRefusal(error, code, gameId, signal);
  }
  if (signal.aborted) return;
  redraw($("#preview"), preview(lobby), gameId && watchLink(gameId));
  if (!lobby.free_seats) return;
  $("#join").hidden = false;
  if (!wantsAnotherSeat) rememberName();
  $("#join input").focus();

  onSubmit($("#join"), async ({ name }) => {
    const asked = { code: bareCode(code), name: name.value, open_dice: lobby.open_dice };
    try {
      // Another tab may have been quicker, or an earlier press may have got through.
      sitDown((await ownSeat()) ?? (await join(asked)));
    } catch (error) {
      if (error.code !== "join_code_not_found") throw error;
      goTo(here()); // The table has changed since the look at it, and a new look says how.
    }
  });
}

function preview({ players, settings, free_seats, open_dice, is_test }) {
  const seats = text("invitation.free_seats", { count: free_seats });
  return [
    el("h2", {}, say(free_seats ? "invitation.invited" : "invitation.full")),
    el(
      "ul.chips",
      {},
      players.map((player) => el("li", {}, el("bdi", {}, playerName(player)))),
    ),
    el("p.hint", {}, `${rulesInBrief(settings)} · ${seats}`),
    open_dice && el("p.warning", {}, sentences(say("rules.open_dice"), say("invitation.agree"))),
    is_test && el("p.warning", {}, say("invitation.is_test")),
  ];
}

const watchLink = (id) => el("a.quiet", { href: gameLink(id) }, say("invitation.watch"));

async function explainRefusal(error, code, gameId, signal) {
  const tell = (heading, words, ...more) =>
    redraw($("#preview"), el("h2", {}, say(heading)), el("p", {}, words), more);
  if (error.code !== "join_code_not_found") {
    const again = button(say("invitation.try_again"), () => goTo(here()), { look: "primary" });
    return tell("invitation.no_look", failureInWords(error), again);
  }
  // The service does not say what became of a code, but a link also names its game.
  const reading = gameId && impatient.game(gameId).get({ signal });
  const game = await reading?.catch((failure) => failure.code === "game_not_found" && CLOSED);
  if (signal.aborted) return;
  if (game === CLOSED) return tell("invitation.closed", say("invitation.ask_for_another"));
  if (game && game.status !== "lobby") {
    const heading = game.status === "playing" ? "invitation.started" : "invitation.finished";
    return tell(heading, say("invitation.too_late"), watchLink(gameId));
  }
  tell("invitation.no_table", game ? say("invitation.replaced") : failureInWords(error));
  showFinder($("#preview"), code);
}
