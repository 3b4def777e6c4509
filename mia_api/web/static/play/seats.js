// This tab's tokens. In sessionStorage a reload keeps them, and another tab has its own.

/** `{token, hostToken, guests}`: the last has the tokens of seats that the host added. */
export function seatAt(gameId) {
  return JSON.parse(sessionStorage.getItem(`seat:${gameId}`)) ?? {};
}

export function keepSeat(gameId, seat) {
  sessionStorage.setItem(`seat:${gameId}`, JSON.stringify({ ...seatAt(gameId), ...seat }));
}

export function forgetSeat(gameId) {
  sessionStorage.removeItem(`seat:${gameId}`);
}
