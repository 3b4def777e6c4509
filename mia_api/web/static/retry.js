// Loads the page again when one of its files does not arrive.
//
// During an upgrade, a page can come from one build and ask another build for its files, which
// answers 404. The browser keeps the files that it did get, so each try has fewer left to fetch.
// This is not a module, because it must be listening before the first file fails.

{
  const MOST_TRIES = 40;
  const PAUSE_MS = 100; // It grows by this much with each try.

  // Only a reload of ours hands the count on, so a reload by the user starts afresh.
  let tries = Number(sessionStorage["mia:tries"] ?? 0);
  sessionStorage.removeItem("mia:tries");
  let isRetrying = false;

  const retry = async () => {
    if (isRetrying) return;
    isRetrying = true;
    while (++tries <= MOST_TRIES) {
      await new Promise((resolve) => setTimeout(resolve, tries * PAUSE_MS));
      // Without the server, a reload would end on the browser's own error page.
      const answer = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
      if (!answer?.ok) continue;
      sessionStorage["mia:tries"] = tries;
      return location.reload();
    }
  };

  const files = new URL("..", document.currentScript.src).href; // This is static/<version>/retry.js.
  const isFile = ({ src, href }) => (src ?? href)?.startsWith(files);
  addEventListener("error", ({ target }) => isFile(target) && retry(), true);
  // A script sends this for a file that it has asked for itself.
  addEventListener("missingfile", retry);
}
