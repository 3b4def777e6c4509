/** @import { Connection } from "./connection.js" */
/**
 * @param {Response} response
 * @param {Connection} connection
 */
export function read(response: Response, connection: Connection): Promise<any>;
/** @param {NoAnswer | Problem} error */
export function isTemporary(error: NoAnswer | Problem): boolean;
import type { Connection } from "./connection.js";
import { NoAnswer } from "./errors.js";
import { Problem } from "./errors.js";
