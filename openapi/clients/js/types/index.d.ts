export { GameClient } from "./game.js";
export { Listing } from "./listing.js";
export { randomUuid } from "./params.js";
export type Options = import("./transport.js").Options;
export type Update = import("./game.js").Update;
export { Client, Feed } from "./client.js";
export { NoAnswer, Problem } from "./errors.js";
