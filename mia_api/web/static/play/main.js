// Shows the screen that the address asks for. For the client itself, begin with table.js.

import { showRequests } from "./curl.js";
import { $, ignoreStrayPresses } from "./dom.js";
import { showHome } from "./home.js";
import { showInvitation } from "./invitation.js";
import { offerLanguages, text, translate } from "./language.js";
import { here } from "./links.js";
import { complain, dropLastingNotice, showBug, showConnection } from "./notices.js";
import { openTable } from "./table.js";

let visit;

function route() {
  visit?.abort();
  visit = new AbortController();
  document.title = text("names.mia");
  showConnection(true);
  $("#sheet").close();
  for (const part of ["main", "#prompt"]) $(part).replaceChildren();
  $("main").focus({ preventScroll: true });
  scrollTo(0, 0);
  show(here(), visit.signal).catch(complain);
}

function show({ game, join, seat, mode }, signal) {
  if (join || game) dropLastingNotice();
  if (join) return showInvitation(join, game, seat === "another", signal);
  return game ? openTable(game, Number(seat), signal) : showHome(mode, signal);
}

addEventListener("error", showBug);
addEventListener("unhandledrejection", showBug);
addEventListener("hashchange", route);
translate(document);
offerLanguages($("#language"));
ignoreStrayPresses();
showRequests();
route();
