// The page's addresses. They carry a game's id or its join code, and never a token.

const link = (place) => `${location.origin}/play#${new URLSearchParams(place)}`;

export const inviteLink = (code) => link({ join: code });
export const anotherSeatLink = (code) => link({ join: code, seat: "another" });
export const gameLink = (id, seat) => link({ game: id, ...(seat && { seat }) });

export function goTo(place = {}) {
  location.hash = new URLSearchParams(place);
}

export function here() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** Where a pasted text leads: any link of ours, a game's API URL or id, or a join code. */
export function placeOf(text) {
  const game = text.match(/g_[0-9a-f]+/)?.[0];
  return game ? { game } : { join: text.match(/join[=/]([\w-]+)/)?.[1] ?? text.trim() };
}

/** A join code as the service reads it. */
export function bareCode(code) {
  const letters = code
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
  return letters.replaceAll("O", "0").replace(/[IL]/g, "1");
}
