// The page's addresses. They carry a game's id or its join code, and never a token.

const link = (place) => `${location.origin}/play#${new URLSearchParams(place)}`;

export const inviteLink = (code) => link({ join: code });
export const gameLink = (id) => link({ game: id });

export function goTo(place = {}) {
  location.hash = new URLSearchParams(place);
}

/** What was typed, or else the "game" or "join" of a link that was pasted in its place. */
export function typedOrLinked(text, part) {
  return (new URLSearchParams(text.split("#")[1]).get(part) ?? text).trim();
}

export function here() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}
