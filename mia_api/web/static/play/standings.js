// How the players stand now, and how they stood when an earlier round ended.

/** Everyone else who is still in, in the order of play after this tab's player. */
export function othersInOrder({ game: { players, direction }, me }) {
  const around = direction === 1 ? players : players.toReversed();
  const index = around.indexOf(me);
  const others = [...around.slice(index + 1), ...around.slice(0, index)];
  return others.filter(({ status }) => status === "active");
}

/** Nobody can pay more lives than they have. */
export const atMost = (amount, { lives }) => Math.min(amount, lives ?? amount);

/** The player as they were just after the `ended` round. */
export function playerAfter({ game, history }, player, ended) {
  if (history.departures.get(player.seat)?.seq < ended.seq) return player;
  const penalties = ended.penalties[player.seat] ?? 0;
  const lives = livesLeft(game, player, penalties);
  return lives === 0 ? player : { ...player, lives, penalties, status: "active" };
}

/** What the `ended` round cost this loser. */
export function paidBy(table, seat, ended) {
  const { penalty } = ended.data.result;
  const lives = livesLeft(table.game, table.player(seat), ended.penalties[seat] - penalty);
  return atMost(penalty, { lives });
}

function livesLeft({ settings }, player, penalties) {
  if (player.lives === null) return null;
  // A test game can start a player with fewer lives than its settings give.
  const hasLeft = player.status === "left";
  const first = hasLeft
    ? settings.lives
    : Math.min(settings.lives, player.lives + player.penalties);
  return Math.max(first - penalties, 0);
}
