// Telling the player things: on the screen, or to a screen reader alone.

import { NoAnswer, Problem } from "../mia-client/index.js";
import { $, el } from "./dom.js";
import { text } from "./language.js";
import { failureInWords } from "./problems.js";

const NOTICE_SECONDS = 8;
const NEWS_KEPT = 20;

let fading;

/** One that `stays` is there until the player's next action, however long they have been away. */
export function notify(words, { stays = false } = {}) {
  $("#notice").textContent = words;
  clearTimeout(fading);
  fading = words && !stays && setTimeout(() => notify(""), NOTICE_SECONDS * 1000);
}

/** For a notice that belongs to the screen that is being left. */
export function dropLastingNotice() {
  if (!fading) notify("");
}

export function complain(error) {
  if (error.name === "AbortError") return; // the player has gone elsewhere
  if (error instanceof Problem || error instanceof NoAnswer) notify(failureInWords(error));
  else reportError(error);
}

export function showConnection(isUp) {
  $("#connection").textContent = isUp ? "" : text("page.reconnecting");
}

export function showBug() {
  $("#bug").hidden = false;
}

export function announce(words) {
  if (!words) return;
  const news = $("#news");
  news.append(el("p", {}, words));
  if (news.children.length > NEWS_KEPT) news.firstChild.remove();
}

const underWay = new Set();

/** Does what the player asked for, unless it is being done already, and reports a failure. */
export async function attempt(name, action) {
  if (underWay.has(name)) return;
  underWay.add(name);
  notify("");
  $("#progress").hidden = false;
  await action().catch(complain);
  underWay.delete(name);
  $("#progress").hidden = underWay.size === 0;
}

export async function copy(string) {
  try {
    await navigator.clipboard.writeText(string);
    notify(text("page.copied"));
  } catch {
    prompt(text("page.copy_this"), string); // plain-http addresses have no clipboard
  }
}
