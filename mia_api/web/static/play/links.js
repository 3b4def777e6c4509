// The page's addresses. They carry a game's id or its join code, and never a token.

const link = (place) => `${location.origin}/play#${new URLSearchParams(place)}`;

export const inviteLink = (code) => link({ join: code });
export const gameLink = (id) => link({ game: id });

export function goTo(place = {}) {
  location.hash = new URLSearchParams(place);
}

export function here() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}
