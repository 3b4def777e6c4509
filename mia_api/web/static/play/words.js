// The game in English. What a newer service may add, and this page does not know, goes unsaid.

import { duration } from "./clock.js";
import { el, say } from "./dom.js";

export const valueName = (value) => (value === 21 ? "Mia" : String(value));

// In a <bdi>, a name that reads from right to left cannot turn the sentence around it.
export const nameOf = (table, seat) => el("bdi", {}, table.names.get(seat) ?? `Seat ${seat}`);

export function eventInWords(table, { type, data }) {
  const who = nameOf(table, data.seat);
  const value = el("b", {}, valueName(data.value));
  const sentences = {
    player_joined: () => say`${who} sits down.`,
    player_left: () => (data.reason === "left" ? say`${who} leaves.` : say`${who} is removed.`),
    settings_changed: () => "The host changes the rules.",
    round_started: () => `Round ${data.round_number}`,
    rerolled: () => say`${who} rolls again, without looking.`,
    claimed: () => say`${who} claims ${value}.`,
    passed: () => say`${who} passes the cup on unseen, as ${value}.`,
    timed_out: () => say`${who} runs out of time.`,
    round_ended: () => resultInWords(table, data.result),
    player_eliminated: () => say`${who} is out.`,
    game_finished: () => winnersInWords(table, data.winner_seats),
    rematch_created: () => say`${who} asks for a rematch.`,
  };
  return sentences[type]?.();
}

export function verdict({ kind, claim, loser_seat }) {
  if (kind === "challenge") return loser_seat === claim.seat ? "A bluff!" : "No bluff!";
  return kind === "concede" ? "Conceded" : "Round over";
}

export function resultInWords(table, { kind, claim, challenger_seat, roll, loser_seat, penalty }) {
  if (kind === "void") return "The round is void.";
  const cost =
    table.game.settings.scoring === "points"
      ? `takes ${count(penalty, "penalty", "penalties")}`
      : `loses ${count(penalty, "life", "lives")}`;
  const loser = loser_seat && nameOf(table, loser_seat);
  if (kind === "concede") return say`${loser} concedes Mia, and ${cost}.`;
  if (!roll) return loser && say`${loser} ${cost}.`;

  const [challenger, claimer] = [challenger_seat, claim.seat].map((seat) => nameOf(table, seat));
  const [said, found] = [claim.value, roll.value].map(valueName);
  return say`${challenger} doubts ${claimer}’s ${said} and finds ${found}. ${loser} ${cost}.`;
}

export function winnersInWords(table, seats) {
  const names = seats.map((seat, index) => [index > 0 && " and ", nameOf(table, seat)]);
  return seats.length === 1 ? say`${names} wins!` : say`${names} share the win!`;
}

export function oddsInWords(table, value) {
  const odds = table.oddsOf(value);
  if (!odds) return null;
  const mayEqual = table.game.settings.equal_claims;
  const ways = odds.ways_at_least - (mayEqual ? 0 : odds.ways);
  if (ways === 0) return "No roll beats it.";
  const percent = Math.round((100 * ways) / 36);
  return `${ways} in 36 rolls ${mayEqual ? "match or beat" : "beat"} it (${percent}%).`;
}

export function rulesInWords(settings) {
  const rules = [
    settings.scoring === "points"
      ? count(settings.rounds, "round", "rounds")
      : count(settings.lives, "life", "lives"),
    settings.little_mia && "little Mia",
    settings.blind_pass !== "off" && "blind pass",
    settings.blind_reroll && "blind reroll",
    settings.equal_claims && "equal claims",
    !settings.allow_concede && "no conceding",
    settings.mia_challenger_loses !== 2 && `a real Mia costs ${settings.mia_challenger_loses}`,
    settings.mia_liar_loses !== 1 && `a false Mia costs ${settings.mia_liar_loses}`,
    settings.turn_seconds && `${duration(settings.turn_seconds)} a turn`,
  ];
  return rules.filter(Boolean).join(" · ");
}

export const count = (number, one, many) => `${number} ${number === 1 ? one : many}`;
