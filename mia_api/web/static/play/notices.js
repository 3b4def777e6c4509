// Telling the player things: on the screen, or to a screen reader alone.

import { NoAnswer, Problem } from "/mia-client/index.js";
import { $, el } from "./dom.js";

const NOTICE_SECONDS = 8;
const NEWS_KEPT = 20;

let fading;

/** One that `stays` is there until the player's next action, however long they have been away. */
export function notify(text, { stays = false } = {}) {
  $("#notice").textContent = text;
  clearTimeout(fading);
  fading = text && !stays && setTimeout(() => notify(""), NOTICE_SECONDS * 1000);
}

/** For a notice that belongs to the screen that is being left. */
export function dropLastingNotice() {
  if (!fading) notify("");
}

export function complain(error) {
  if (error.name === "AbortError") return; // the player has gone elsewhere
  if (error instanceof Problem) notify(error.message);
  else if (error instanceof NoAnswer) notify(`${error.message} Try again.`);
  else reportError(error);
}

export function showConnection(isUp) {
  $("#connection").textContent = isUp ? "" : "Reconnecting…";
}

export function showBug() {
  $("#bug").hidden = false;
}

export function announce(text) {
  const news = $("#news");
  news.append(el("p", {}, text));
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

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify("Copied.");
  } catch {
    prompt("Copy this:", text); // plain-http addresses have no clipboard
  }
}
