// Watches a game from a web page, with the browser's own EventSource: watch(gameUrl, console.log).

export function watch(gameUrl, onGame, after = 0) {
  const source = new EventSource(`${gameUrl}/stream?after=${after}`);
  source.addEventListener("game", (message) => {
    const game = JSON.parse(message.data);
    after = message.lastEventId;
    if (game.status === "finished") source.close();
    onGame(game);
  });
  // EventSource resumes a dropped connection by itself, but gives up at any error status.
  source.onerror = async () => {
    if (source.readyState !== EventSource.CLOSED) return;
    const response = await fetch(gameUrl).catch(() => null);
    if (response?.status !== 404) setTimeout(() => watch(gameUrl, onGame, after), 2000);
  };
}
