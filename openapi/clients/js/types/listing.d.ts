/** @import { Follower } from "./follower.js" */
/** @import { Params, Transport } from "./transport.js" */
/**
 * The items of every page. Each page is fetched when a loop gets to it.
 *
 * `limit` is the size of a page, and not of the whole listing. `pages()` and `firstPage()` give
 * whole pages, for fields such as a ladder's `you` or an export's profile.
 * @template Item, Page
 */
export class Listing<Item, Page> {
    /**
     * @param {Transport | Follower} transport
     * @param {string} path
     * @param {Params | undefined} params
     * @param {string} field
     */
    constructor(transport: Transport | Follower, path: string, params: Params | undefined, field: string);
    /**
     * Yields the pages as the service gives them.
     * @returns {AsyncGenerator<Page, void>}
     */
    pages(): AsyncGenerator<Page, void>;
    /** @returns {Promise<Page>} */
    firstPage(): Promise<Page>;
    /** Gives the items of every page at once. */
    all(): Promise<Item[]>;
    /** @returns {AsyncGenerator<Item, void>} */
    [Symbol.asyncIterator](): AsyncGenerator<Item, void>;
    #private;
}
import type { Transport } from "./transport.js";
import type { Follower } from "./follower.js";
import type { Params } from "./transport.js";
