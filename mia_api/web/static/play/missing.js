// For a file of the page that a script asks for, and does not get.

/** Has ../retry.js load the page again. A failed fetch is a TypeError, and others are thrown on. */
export function awaitReload(error) {
  if (!(error instanceof TypeError)) throw error;
  console.warn(error);
  dispatchEvent(new Event("missingfile"));
  return new Promise(() => {});
}
