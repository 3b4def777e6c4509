// The panel that shows each request as a curl line.

import { $, button, el } from "./dom.js";
import { here } from "./links.js";
import { copy, notify } from "./notices.js";
import { seatAt } from "./seats.js";
import { traffic } from "./service.js";

const LINES_KEPT = 200;

export function showRequests() {
  const list = $("#requests ol");
  const badges = new WeakMap();

  traffic.addEventListener("attempt", ({ detail: { request } }) => {
    const line = curlLine(request);
    const badge = el("span.status", {}, "…");
    badges.set(request, badge);
    const copier = button("Copy", () => copy(line), { look: "quiet" });
    list.prepend(el("li", {}, badge, el("code", {}, line), copier));
    list.children[LINES_KEPT]?.remove();
  });
  traffic.addEventListener("outcome", ({ detail: { request, response } }) => {
    badges.get(request).textContent = response?.status ?? "lost";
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
  const { token, hostToken } = seatAt(here().game);
  const exports = [token, hostToken].filter(Boolean).map((each) => `${variableFor(each)}=${each}`);
  if (exports.length) copy(`export ${exports.join(" ")}`);
  else notify("You have no seat here, and so no token.");
}

const variableFor = (token) => (token.startsWith("mia_h_") ? "HOST_TOKEN" : "PLAYER_TOKEN");

// Between single quotes a shell takes everything as it is, except for another single quote.
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
