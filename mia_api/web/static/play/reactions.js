// A word to the others at the table, from the service's fixed list.

import { button, closeSheet, el, showSheet } from "./dom.js";
import { text } from "./language.js";
import { attempt } from "./notices.js";
import { gameClient } from "./service.js";
import { REACTIONS } from "./words.js";

const SECONDS_SHOWN = 5;

export function offerReactions({ id, token, signal }) {
  // A reaction that came late would answer something else, so none is sent again.
  const client = gameClient(id, token, { signal, retrySeconds: 0 });
  const choice = ([reaction, emoji]) =>
    button([el("span", { "aria-hidden": true }, emoji), text(`reactions.${reaction}`)], () => {
      closeSheet();
      attempt(`react ${reaction}`, () => client.react(reaction));
    });
  showSheet(text("felt.react"), el("div.reactions", {}, Object.entries(REACTIONS).map(choice)));
}

/** Puts it beside the player for a moment. */
export function showReaction(table, said) {
  table.reactions.set(said.seat, said);
  setTimeout(() => {
    if (table.reactions.get(said.seat) === said) table.reactions.delete(said.seat);
    table.draw();
  }, SECONDS_SHOWN * 1000);
}
