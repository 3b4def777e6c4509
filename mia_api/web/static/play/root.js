// Where the service is. A proxy may serve it under a path, such as /mia.

/** With no slash at its end. This file is served as static/<version>/play/root.js. */
export const ROOT = new URL("../../..", import.meta.url).href.slice(0, -1);

/** It begins the keys of seats, because services on one host share the browser's storage. */
export const SUB_PATH = ROOT.slice(location.origin.length);
