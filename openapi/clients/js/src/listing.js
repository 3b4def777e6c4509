import { checkParams } from "./params.js";
import { yieldUntilAborted } from "./signals.js";

/** @import { Follower } from "./follower.js" */
/** @import { Params, Transport } from "./transport.js" */

/**
 * The items of every page. Each page is fetched when a loop gets to it.
 *
 * `limit` is the size of a page, and not of the whole listing. `pages()` and `firstPage()` give
 * whole pages, for fields such as a ladder's `you` or an export's profile.
 * @template Item, Page
 */
export class Listing {
  #transport;
  #path;
  #params;
  #field;

  /**
   * @param {Transport | Follower} transport
   * @param {string} path
   * @param {Params | undefined} params
   * @param {string} field
   */
  constructor(transport, path, params, field) {
    this.#transport = transport;
    this.#path = path;
    this.#params = checkParams(params ?? {});
    this.#field = field;
  }

  /** @returns {AsyncGenerator<Item, void>} */
  async *[Symbol.asyncIterator]() {
    const signals = this.#transport.signals(this.#params.signal);
    for await (const page of this.pages()) {
      yield* yieldUntilAborted(/** @type {any} */ (page)[this.#field], signals);
    }
  }

  /**
   * Yields the pages as the service gives them.
   * @returns {AsyncGenerator<Page, void>}
   */
  async *pages() {
    const params = { ...this.#params };
    for (;;) {
      const page = await this.#transport.request("GET", this.#path, params);
      yield page;
      if (page.next_cursor) params.cursor = page.next_cursor;
      else if (page.has_more) params.after = page[this.#field].at(-1).seq;
      else return;
    }
  }

  /** @returns {Promise<Page>} */
  firstPage() {
    return this.#transport.request("GET", this.#path, this.#params);
  }

  /** Gives the items of every page at once. */
  async all() {
    /** @type {Item[]} */
    const items = [];
    for await (const item of this) items.push(item);
    return items;
  }
}
