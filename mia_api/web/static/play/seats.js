// This browser's seats. localStorage has them all, and sessionStorage says which one a tab holds.
//
// A seat is {id, token, seat, usedAt}, with any of:
// - hostToken, and guests: the tokens of seats that the host added;
// - sharers: the tokens of all who play on this one phone;
// - code and formerCodes, of its invitation;
// - status, expiresAt and isWaitingForStrangers, as they were last seen;
// - isQuick, for quick play and its rematches;
// - before: the id and token of the game that it is a rematch of;
// - hasAnsweredRematch, and rematchGuests: those of a rematch whose lobby its host has left;
// - for open dice, the commitment and the entropies that it sent.

import { bareCode } from "./links.js";
import { SUB_PATH } from "./root.js";

const MOST_KEPT = 50;
const PREFIX = `${SUB_PATH}mia:seat:`;
const HELD = `${SUB_PATH}seat:`;

/** The last used first. */
export function allSeats() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => JSON.parse(localStorage[key])).sort((a, b) => b.usedAt - a.usedAt);
}

/** The seat that this tab holds at a game, or else {}. */
export function seatAt(id) {
  const held = JSON.parse(sessionStorage.getItem(HELD + id));
  return { ...held, ...JSON.parse(localStorage.getItem(PREFIX + held?.token)) };
}

export function otherSeats({ id, token }) {
  return allSeats().filter((seat) => seat.id === id && seat.token !== token);
}

export const isInRematch = (token) =>
  allSeats().some(({ before }) => before && before.token === token);

/** A shared phone reads its game as the host, so that nobody's roll comes with it. */
export const readingToken = ({ token, hostToken, sharers }) => (sharers ? hostToken : token);

/** The seat with this number, or else the one that this tab had, or else any at this game. */
export function resumeSeat(id, number) {
  const ours = allSeats().filter((each) => each.id === id);
  const wanted = ours.find(({ seat }) => seat === number);
  const token = wanted?.token ?? seatAt(id).token ?? ours[0]?.token;
  if (token) keepSeat(id, { ...(token === seatAt(id).token && seatAt(id)), token });
  return seatAt(id);
}

/** With a `token` this tab takes that seat. Without, the changes are to the one that it holds. */
export function keepSeat(id, changes) {
  const token = changes.token ?? seatAt(id).token;
  if (!token) return;
  sessionStorage.setItem(HELD + id, JSON.stringify({ token }));
  const seat = { ...seatAt(id), ...changes, id, usedAt: Date.now() };
  localStorage.setItem(PREFIX + token, JSON.stringify(seat));
  const isOver = (each) => each.token !== token && each.status === "finished";
  const runningFirst = allSeats().sort((one, other) => isOver(one) - isOver(other));
  runningFirst.slice(MOST_KEPT).forEach(forgetSeat);
}

/** A ban gives a lobby a new code, but those who have a seat still hold the old link. */
export function keepCode(id, shown) {
  const { code, formerCodes = [] } = seatAt(id);
  if (code === bareCode(shown)) return;
  keepSeat(id, { code: bareCode(shown), formerCodes: code && [...formerCodes, code] });
}

export function seatByCode(typed) {
  const wanted = bareCode(typed);
  return allSeats().find(
    ({ code, formerCodes }) => code === wanted || formerCodes?.includes(wanted),
  );
}

export function forgetSeat({ id, token }) {
  if (seatAt(id).token === token) sessionStorage.removeItem(HELD + id);
  localStorage.removeItem(PREFIX + token);
}
