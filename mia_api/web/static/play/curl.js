// The panel that shows each request as a curl line.

import { $, button, el } from "./dom.js";
import { say, text } from "./language.js";
import { copy, notify } from "./notices.js";
import { traffic } from "./service.js";

const LINES_KEPT = 200;

const variables = new Map(); // their names, by token

export function showRequests() {
  const list = $("#requests ol");
  const badges = new WeakMap();

  traffic.addEventListener("attempt", ({ detail: { request } }) => {
    const line = curlLine(request);
    const badge = el("span.status", {}, "…");
    badges.set(request, badge);
    const copier = button(say("curl.copy"), () => copy(line), { look: "quiet" });
    list.prepend(el("li", {}, badge, el("code", {}, line), copier));
    list.children[LINES_KEPT]?.remove();
  });
  traffic.addEventListener("outcome", ({ detail: { request, response } }) => {
    badges.get(request).textContent = response?.status ?? text("curl.lost");
    badges.get(request).classList.add(response?.ok ? "good" : "bad");
  });
  $("#copy-variables").onclick = copyVariables;
}

function curlLine({ method, url, headers, body }) {
  const token = headers.Authorization?.replace("Bearer ", "");
  const key = headers["Idempotency-Key"];
  const words = [
    url.includes("/stream?") ? "curl -N" : "curl",
    method !== "GET" && `-X ${method}`,
    quoted(url),
    token && `-H "Authorization: Bearer $${variableFor(token)}"`,
    // Without a token, whoever has the key can replay the answer, and the tokens in it.
    key && `-H "Idempotency-Key: ${token ? key : "$RANDOM_UUID"}"`,
    body && `-d ${quoted(body)}`,
  ];
  return words.filter(Boolean).join(" ");
}

function copyVariables() {
  const exports = [...variables].map(([token, name]) => `${name}=${token}`);
  if (exports.length) copy(`export ${exports.join(" ")}`);
  else notify(text("curl.no_tokens"));
}

/** Each token has a name of its own, since the list holds lines of many games and seats. */
function variableFor(token) {
  const kind = token.startsWith("mia_h_") ? "HOST" : "PLAYER";
  if (!variables.has(token)) variables.set(token, `${kind}_TOKEN_${variables.size + 1}`);
  return variables.get(token);
}

// Between single quotes a shell takes everything as it is, except for another single quote.
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
