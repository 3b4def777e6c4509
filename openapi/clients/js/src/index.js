// A client for mia-api. The types of what it takes and gives are in "mia-client/types".

export { Client, Feed } from "./client.js";
export { NoAnswer, Problem } from "./errors.js";
export { GameClient } from "./game.js";
export { Listing } from "./listing.js";
export { randomUuid } from "./params.js";

/** @typedef {import("./transport.js").Options} Options */
/** @typedef {import("./game.js").Update} Update */
