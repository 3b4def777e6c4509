// Shows the screen that the address asks for. For the client itself, begin with table.js.

import { showRequests } from "./curl.js";
import { $, closeSheet, ignoreStrayPresses } from "./dom.js";
import { showHome } from "./home.js";
import { showInvitation } from "./invitation.js";
import { offerLanguages, text, translate } from "./language.js";
import { here } from "./links.js";
import { awaitReload } from "./missing.js";
import { complain, dropLastingNotice, showBug, showConnection } from "./notices.js";

// The first screen does not wait for the table's modules. But they are fetched at once, because
// after an upgrade the server no longer has this version of them.
const table = import("./table.js").catch(awaitReload);

let visit;

function route() {
  visit?.abort();
  visit = new AbortController();
  document.title = text("names.mia");
  showConnection(true);
  closeSheet();
  for (const part of ["main", "#prompt"]) $(part).replaceChildren();
  $("main").focus({ preventScroll: true });
  scrollTo(0, 0);
  show(here(), visit.signal).catch(complain);
}

async function show({ game, join, seat, mode }, signal) {
  if (join || game) dropLastingNotice();
  if (join) return showInvitation(join, game, seat === "another", signal);
  if (!game) return showHome(mode, signal);
  const { openTable } = await table;
  if (!signal.aborted) await openTable(game, Number(seat), signal);
}

addEventListener("error", showBug);
addEventListener("unhandledrejection", showBug);
addEventListener("hashchange", route);
// This event comes late, and by then another sheet may be open.
$("#sheet").onclose = ({ target }) => target.open || closeSheet();
translate(document);
offerLanguages($("#language"));
ignoreStrayPresses();
showRequests();
route();
