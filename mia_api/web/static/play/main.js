// Shows the screen that the address asks for. For the client itself, read api.js and stream.js.

import { showRequests } from "./curl.js";
import { $ } from "./dom.js";
import { showHome } from "./home.js";
import { here } from "./links.js";
import { complain } from "./notices.js";
import { openTable } from "./table.js";

let visit;

function route() {
  visit?.abort();
  visit = new AbortController();
  document.title = "Mia";
  $("#connection").textContent = "";
  $("main").focus({ preventScroll: true });
  scrollTo(0, 0);

  const { game, join } = here();
  (game ? openTable(game, visit.signal) : showHome(join)).catch(complain);
}

showRequests();
addEventListener("hashchange", route);
route();
