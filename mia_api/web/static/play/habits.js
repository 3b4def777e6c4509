// How each player has played so far: what anyone at the table could have counted.

import { el, showSheet } from "./dom.js";
import { formatNumber, say, text } from "./language.js";
import { attempt } from "./notices.js";
import { nameOf } from "./words.js";

export function showHabits(table) {
  attempt("habits", async () => {
    const { players } = await table.client.getStats();
    const isMine = ({ seat }) => seat === table.game.you?.seat;
    const othersFirst = players.toSorted((one, other) => isMine(one) - isMine(other));
    showSheet(
      text("habits.title"),
      othersFirst.map((stats) => [
        el("h3", {}, nameOf(table, stats.seat), isMine(stats) && ` (${text("felt.you")})`),
        el(
          "ul.rules",
          {},
          habits(stats).map((habit) => el("li", {}, habit)),
        ),
      ]),
    );
  });
}

function habits(stats) {
  const { seconds_before_truth: truth, seconds_before_bluff: bluff } = stats;
  const seconds = (mean) => formatNumber(mean, { maximumFractionDigits: 1 });
  const among = (key, count) => count > 0 && say(key, { ...stats, count });
  const seen = [
    among("habits.caught", stats.claims_lifted),
    among(stats.challenges ? "habits.challenged" : "habits.believed", stats.claims_faced),
    stats.lowest_raises > 0 && among("habits.lowest_raises", stats.claims),
    among("habits.mia", stats.mia_claims),
    among("habits.shows", stats.shows),
    truth !== null &&
      bluff !== null &&
      say("habits.thinks", { bluff: seconds(bluff), truth: seconds(truth) }),
  ].filter(Boolean);
  return seen.length ? seen : [say("habits.nothing")];
}
