// Shows the screen that the address asks for. For the client itself, begin with table.js.

import { showRequests } from "./curl.js";
import { $, ignoreStrayPresses } from "./dom.js";
import { showHome } from "./home.js";
import { showInvitation } from "./invitation.js";
import { here } from "./links.js";
import { complain, dropLastingNotice, showBug, showConnection } from "./notices.js";
import { openTable } from "./table.js";

let visit;

function route() {
  visit?.abort();
  visit = new AbortController();
  document.title = "Mia";
  showConnection(true);
  $("#sheet").close();
  $("main").replaceChildren();
  $("main").focus({ preventScroll: true });
  scrollTo(0, 0);
  show(here(), visit.signal).catch(complain);
}

function show({ game, join, seat }, signal) {
  if (join || game) dropLastingNotice();
  if (join) return showInvitation(join, game, seat === "another", signal);
  return game ? openTable(game, Number(seat), signal) : showHome(signal);
}

addEventListener("error", showBug);
addEventListener("unhandledrejection", showBug);
addEventListener("hashchange", route);
ignoreStrayPresses();
showRequests();
route();
