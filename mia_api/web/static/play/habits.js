// How each player has played so far: what anyone at the table could have counted.

import { el, showSheet } from "./dom.js";
import { attempt } from "./notices.js";
import { count, nameOf } from "./words.js";

export function showHabits(table) {
  attempt("habits", async () => {
    const { players } = await table.client.getStats();
    const isMine = ({ seat }) => seat === table.game.you?.seat;
    const othersFirst = players.toSorted((one, other) => isMine(one) - isMine(other));
    showSheet(
      "Habits in this game",
      othersFirst.map((stats) => [
        el("h3", {}, nameOf(table, stats.seat), isMine(stats) && " (you)"),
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
  const { claims, claims_lifted, claims_faced, challenges } = stats;
  const [truth, bluff] = [stats.seconds_before_truth, stats.seconds_before_bluff];
  const seen = [
    claims_lifted &&
      `Caught bluffing in ${stats.bluffs_caught} of ${count(claims_lifted, "lifted claim")}.`,
    claims_faced &&
      `Challenged ${challenges} of ${count(claims_faced, "claim")}${challenges ? `, and won ${stats.challenges_won}` : ""}.`,
    stats.lowest_raises &&
      `Raised by as little as possible in ${stats.lowest_raises} of ${count(claims, "claim")}.`,
    stats.mia_claims && `Claimed Mia ${count(stats.mia_claims, "time")}.`,
    truth !== null &&
      bluff !== null &&
      `Thinks for ${bluff.toFixed(1)} s before a bluff, and ${truth.toFixed(1)} s before the truth.`,
  ].filter(Boolean);
  return seen.length ? seen : ["Nothing to tell yet."];
}
