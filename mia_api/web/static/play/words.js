// The game in English. What a newer service may add, and this page does not know, goes unsaid.

import { el, say } from "./dom.js";

export const MIA = 21;

const MOVES = {
  roll: "Roll",
  reroll: "Roll again, unseen",
  claim: "Claim",
  pass: "Pass it on as",
  challenge: "Challenge",
  concede: "Concede",
  show: "Show",
};

export const valueName = (value) => (value === MIA ? "Mia" : String(value));
export const count = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;
export const percent = (share) => `${Math.round(100 * share)}%`;

export function cost({ scoring }, amount) {
  return scoring === "points"
    ? count(amount, "penalty", "penalties")
    : count(amount, "life", "lives");
}

export function moveName({ action, value }) {
  const verb = MOVES[action] ?? action.replaceAll("_", " ");
  return value && action !== "reroll" ? `${verb} ${valueName(value)}` : verb;
}

export function listed(things) {
  const before = (index) => index > 0 && (index === things.length - 1 ? " and " : ", ");
  return things.map((thing, index) => [before(index), thing]);
}

/** Players who share a name are told apart by their seats. */
export function plainName(table, seat) {
  const name = table.player(seat)?.name ?? table.history.names.get(seat) ?? `Seat ${seat}`;
  const isNamesake = (other) =>
    other.seat !== seat && other.name.toLowerCase() === name.toLowerCase();
  return table.game.players.some(isNamesake) ? `${name} #${seat}` : name;
}

// In a <bdi>, a name that reads from right to left cannot turn the sentence around it.
export const nameOf = (table, seat) => el("bdi", {}, plainName(table, seat));

export function whyOut({ out_reason }) {
  return {
    no_lives: "ran out of lives",
    left: "left",
    removed: "got removed by the host",
    timed_out: "ran out of time too often",
  }[out_reason];
}

export function roundName({ game: { settings }, history }, number) {
  const isForPoints = settings.scoring === "points";
  return isForPoints ? `Round ${history.counted(number)} of ${settings.rounds}` : `Round ${number}`;
}

export function eventInWords(table, event) {
  const { type, data, byClock } = event;
  const who = nameOf(table, data.seat);
  const value = el("b", {}, valueName(data.value));
  const departures = { removed: "is removed", timed_out: "is out, after too many timeouts" };
  const sentences = {
    player_joined: () => say`${who} sits down.`,
    player_left: () => say`${who} ${departures[data.reason] ?? "leaves"}.`,
    settings_changed: () => "The host changes the rules.",
    round_started: () => roundName(table, data.round_number),
    rerolled: () => say`${who} rolls again, without looking.`,
    claimed: () =>
      byClock ? say`The clock claims ${value} for ${who}.` : say`${who} claims ${value}.`,
    passed: () => say`${who} passes the cup on unseen, as ${value}.`,
    shown: () =>
      data.roll.value === table.game.settings.reverse_roll &&
      say`${who} shows ${el("b", {}, valueName(data.roll.value))}, and play turns round.`,
    timed_out: () => say`${who} runs out of time.`,
    round_ended: () => resultInWords(table, event),
    player_eliminated: () => say`${who} is out.`,
    game_finished: () => winnersInWords(table, data.winner_seats),
    rematch_created: () => say`${who} asks for a rematch.`,
  };
  return sentences[type]?.();
}

export function verdict({ kind, claim, roll, loser_seat }) {
  if (kind === "show") return roll.value === MIA ? "Mia!" : "Cheers!";
  if (kind === "challenge") return loser_seat === claim.seat ? "A bluff!" : "No bluff!";
  return kind === "concede" ? "Conceded" : "Round over";
}

export function resultInWords(table, { data: { result }, byClock }) {
  const { kind, claim, challenger_seat, roll, loser_seat, penalty } = result;
  if (kind === "void") return "The round is void.";
  const { settings } = table.game;
  const pays = `${settings.scoring === "points" ? "takes" : "loses"} ${cost(settings, penalty)}`;
  const loser = loser_seat && nameOf(table, loser_seat);
  if (kind === "concede") return say`${loser} concedes Mia, and ${pays}.`;
  if (kind === "show") {
    const shows = say`${nameOf(table, result.shown_seat)} shows ${valueName(roll.value)}`;
    return penalty ? say`${shows}. ${loser ?? "Everyone else"} ${pays}.` : say`${shows}: a toast!`;
  }
  if (!roll) return loser && say`${loser} ${pays}.`;

  const [challenger, claimer] = [challenger_seat, claim.seat].map((seat) => nameOf(table, seat));
  const doubts = byClock ? say`For ${challenger}, the clock doubts` : say`${challenger} doubts`;
  const [said, found] = [claim.value, roll.value].map(valueName);
  return say`${doubts} ${claimer}’s ${said} and finds ${found}${surprise(result)}. ${loser} ${pays}.`;
}

/** Where the larger number is the lower value, the verdict would look like a mistake. */
function surprise({ claim, roll, loser_seat }) {
  const isLower = loser_seat === claim.seat;
  const [high, low] = isLower ? [claim.value, roll.value] : [roll.value, claim.value];
  if (high >= low || high === MIA) return null;
  if (high === 31) return " (31 is little Mia)";
  return low % 11 ? " (any pair beats the rest)" : " (low pairs rank high here)";
}

export function winnersInWords(table, seats) {
  const names = listed(seats.map((seat) => nameOf(table, seat)));
  return seats.length === 1 ? say`${names} wins!` : say`${names} share the win!`;
}
