// Telling the player things: on the screen, or to a screen reader alone.

import { Problem } from "./api.js";
import { $, el } from "./dom.js";

const NOTICE_SECONDS = 8;
const NEWS_KEPT = 20;

let fading;

export function notify(text) {
  $("#notice").textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => $("#notice").replaceChildren(), NOTICE_SECONDS * 1000);
}

export function complain(error) {
  if (error.name === "AbortError") return; // the player has gone elsewhere
  notify(error instanceof Problem ? error.message : "The service cannot be reached. Try again.");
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
  $("#notice").replaceChildren();
  await action().catch(complain);
  underWay.delete(name);
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify("Copied.");
  } catch {
    prompt("Copy this:", text); // plain-http addresses have no clipboard
  }
}
