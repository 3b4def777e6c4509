// Over HTTP/1.1 all tabs share six connections. If streams took them all, no move could be sent.
// So only the tables that were last used hold one, and the others poll.

const MOST_HELD = 3;

const tabs = new BroadcastChannel("connections");
const me = Math.random();
const usedSince = new Set(); // the tabs whose tables were used after ours
let held = new AbortController();

tabs.onmessage = ({ data: tab }) => {
  usedSince.add(tab);
  if (usedSince.size >= MOST_HELD) held.abort();
};

/** Aborted for as long as this tab must not hold a connection. */
export const lease = () => held.signal;

/** Call it when the player turns to this tab's table. */
export function renewLease() {
  usedSince.clear();
  if (held.signal.aborted) held = new AbortController();
  tabs.postMessage(me);
}

export async function inView() {
  if (!document.hidden) return;
  await new Promise((seen) => document.addEventListener("visibilitychange", seen, { once: true }));
}
