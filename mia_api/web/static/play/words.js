// Values, players, events and results in words.

import { el } from "./dom.js";
import { formatNumber, listed, say, sentences, text } from "./language.js";
import { paidBy } from "./standings.js";

export const MIA = 21;
const WINNERS_NAMED = 3;

export const REACTIONS = {
  hello: "😃",
  good_luck: "😉",
  doubt: "😏",
  trust_me: "😇",
  laugh: "😂",
  ouch: "😖",
  wow: "😮",
  hurry: "😴",
  cheers: "😋",
  good_game: "😎",
};

export const valueName = (value) => (value === MIA ? text("names.mia") : String(value));
export const percent = (share) => formatNumber(share, { style: "percent" });
export const cost = ({ scoring }, count) => text("names.cost", { context: scoring, count });

/** While a game is open, its chance is not rounded to a certainty. */
export function chanceInWords(share) {
  if (share < 0.01) return `<${percent(0.01)}`;
  return share > 0.99 ? `>${percent(0.99)}` : percent(share);
}

export function moveName({ action, value }) {
  return text(`moves.${action}`, { value: valueName(value) }) ?? action.replaceAll("_", " ");
}

/** The service names its bots in English, and ends with the number, which a narrow place cuts off. */
export function playerName({ name, bot }) {
  const seat = bot && name.match(/^[A-Z][a-z]+ bot (\d+)$/)?.[1];
  return seat ? text("names.bot", { seat }) : name;
}

/** Players who share a name are told apart by their seats. */
export function plainName(table, seat) {
  const player = table.player(seat) ?? table.history.players.get(seat);
  if (!player) return text("names.seat", { seat });
  const isNamesake = (other) =>
    other.seat !== seat && other.name.toLowerCase() === player.name.toLowerCase();
  return playerName(player) + (table.game.players.some(isNamesake) ? ` #${seat}` : "");
}

// In a <bdi>, a name that reads from right to left cannot turn the sentence around it.
export const nameOf = (table, seat) => el("bdi", {}, plainName(table, seat));

export const namesOf = (table, seats) => listed(seats.map((seat) => nameOf(table, seat)));

export function roundName({ game: { settings }, history }, number) {
  const { scoring, rounds } = settings;
  const counted = scoring === "points" ? history.counted(number) : number;
  return text("names.round", { context: scoring, number: counted, rounds });
}

export const isReverse = ({ game }, { type, data }) =>
  type === "shown" && data.roll.value === game.settings.reverse_roll;

/** The log says of a no-show only that their time ran out. */
function whyLeft(table, { seat, reason }) {
  const isNoShow = reason === "timed_out" && table.player(seat).out_reason === "no_show";
  return isNoShow ? "no_show" : reason;
}

export function eventInWords(table, event) {
  const { type, data, byClock } = event;
  if (type === "round_started") return roundName(table, data.round_number);
  if (type === "round_ended") return resultInWords(table, event);
  if (type === "game_finished") return winnersInWords(table, data.winner_seats);
  // Any other show ends the round, and its result tells of it.
  if (type === "shown" && !isReverse(table, event)) return null;
  if (type === "reacted" && !REACTIONS[data.reaction]) return null;
  return say(`events.${type}`, {
    context: byClock ? "by_clock" : whyLeft(table, data),
    name: nameOf(table, data.seat),
    value: el("b", {}, valueName(data.value ?? data.roll?.value)),
    reaction: `${REACTIONS[data.reaction]} ${text(`reactions.${data.reaction}`)}`,
    seconds: data.seconds,
  });
}

export function verdict({ kind, claim, roll, loser_seat }) {
  if (kind === "show") return text(roll.value === MIA ? "verdicts.mia" : "verdicts.toast");
  if (kind !== "challenge") return text("verdicts.over", { context: kind });
  const context = claim.kind !== "roll" && "blind";
  return text(loser_seat === claim.seat ? "verdicts.bluff" : "verdicts.truth", { context });
}

export function resultInWords(table, event) {
  const { settings } = table.game;
  const { loser_seat, loser_seats, penalty } = event.data.result;
  const paid = loser_seat ? paidBy(table, loser_seat, event) : penalty;
  const price = { context: settings.scoring, cost: cost(settings, paid) };
  return sentences(
    whatHappened(table, event),
    loser_seat && say("results.loses", { ...price, name: nameOf(table, loser_seat) }),
    loser_seats.length > 1 && say("results.others_lose", price),
  );
}

function whatHappened(table, { data: { result }, byClock, departure }) {
  const { kind, claim, roll, penalty } = result;
  const name = (seat) => nameOf(table, seat);
  switch (kind) {
    case "void":
      return say("results.void", {
        context: whyLeft(table, departure),
        name: name(departure.seat),
      });
    case "concede":
      return say("results.concede", { name: name(result.loser_seat) });
    case "show":
      return say(penalty ? "results.show" : "results.toast", {
        name: name(result.shown_seat),
        value: valueName(roll.value),
      });
    case "challenge":
      return sentences(
        say("results.challenge", {
          context: byClock && "by_clock",
          challenger: name(result.challenger_seat),
          claimer: name(claim.seat),
          claim: valueName(claim.value),
          roll: valueName(roll.value),
        }),
        surprise(result),
      );
  }
}

/** Where the larger number is the lower value, the verdict would look like a mistake. */
function surprise({ claim, roll, loser_seat }) {
  const isLower = loser_seat === claim.seat;
  const [high, low] = isLower ? [claim.value, roll.value] : [roll.value, claim.value];
  if (high >= low || high === MIA) return null;
  if (high === 31) return say("results.little_mia");
  return say(low % 11 ? "results.pairs_beat" : "results.low_pairs");
}

export function winnersInWords(table, seats) {
  if (!seats.length) return say("results.aborted");
  const context = seats.length > WINNERS_NAMED && "crowd";
  return say("results.winners", { context, count: seats.length, names: namesOf(table, seats) });
}
