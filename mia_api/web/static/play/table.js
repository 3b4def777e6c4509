// One game, as this tab sees it: keeps the newest state, draws it, and sends the player's moves.

import { runClock } from "./clock.js";
import { renewLease } from "./connections.js";
import { showScreen } from "./dom.js";
import { newEntropy } from "./fairness.js";
import { drawFelt } from "./felt.js";
import { follow, pauseBetweenPolls } from "./following.js";
import { drawHand, prompt } from "./hand.js";
import { History } from "./history.js";
import { explainLoss } from "./leaving.js";
import { bareCode } from "./links.js";
import { drawLobby, setUpLobby } from "./lobby.js";
import { announce, attempt, complain, notify, showConnection } from "./notices.js";
import { watchWhoIsAwaited } from "./rematch.js";
import { Reveals } from "./reveals.js";
import { keepSeat, resumeSeat, seatAt } from "./seats.js";
import { gameClient, isGone, mayPass, mia } from "./service.js";
import { addToLog, drawSidebar } from "./sidebar.js";

export async function openTable(id, seatNumber, signal) {
  const table = new Table(id, resumeSeat(id, seatNumber), signal);
  try {
    await table.open();
  } catch (error) {
    if (signal.aborted) return;
    if (!isGone(error)) throw error;
    await explainLoss(table, error);
  }
}

class Table {
  game;
  history = new History();
  reveals = new Reveals(this);
  ranking = []; // under this game's settings, once it has arrived
  sending; // the move that is on its way
  hint; // for the decision at hand
  awaited; // in a rematch's lobby
  isLeaving = false;
  #variant;

  constructor(id, { token, hostToken }, signal) {
    Object.assign(this, { id, token, signal });
    this.client = gameClient(id, token, { signal, onConnection: showConnection });
    this.host = hostToken && gameClient(id, hostToken, { signal });
  }

  async open() {
    const { signal } = this;
    renewLease();
    for (const use of ["focus", "pointerdown"]) addEventListener(use, renewLease, { signal });
    const first = await this.#firstSight();
    showScreen("#table-screen");
    setUpLobby(this);
    this.#accept(first);
    runClock(() => this.game.round?.deadline ?? this.game.starts_at, signal);
    watchWhoIsAwaited(this).catch(complain);
    await follow(this.client, signal, ({ events, game, rewound }) => {
      if (rewound) return location.reload();
      for (const event of events) this.#hear(event, event.seq > first.version);
      this.#accept(game);
    });
  }

  get me() {
    return this.player(this.game.you?.seat);
  }

  player(seat) {
    return this.game.players.find((player) => player.seat === seat);
  }

  /** A value's row in the ranking. */
  oddsOf(value) {
    return this.ranking.find((row) => row.value === value);
  }

  move(action, value) {
    if (this.sending) return notify("Your first choice is still on its way.");
    attempt("move", async () => {
      const { version: expected_version, open_dice } = this.game;
      const rolls = action === "roll" || action === "reroll";
      const entropy = open_dice && rolls ? newEntropy(this.id) : undefined;
      this.sending = { action, value };
      this.reveals.skip();
      this.draw();
      try {
        // With the version that the player saw, a late click cannot land on a later turn.
        this.#accept(await this.client.move(action, { value, entropy, expected_version }));
      } catch (error) {
        if (error.code !== "stale_version") throw error;
        notify(
          `${error.params.timed_out ? "Time ran out" : "The game moved on"} before your move arrived.`,
        );
        this.#accept(await this.client.get());
      } finally {
        this.sending = null;
        this.draw();
      }
    });
  }

  draw() {
    if (this.signal.aborted) return;
    document.title = this.game.you?.actions.length ? "Your turn · Mia" : "Mia";
    drawSidebar(this);
    drawFelt(this);
    drawHand(this);
    drawLobby(this);
  }

  // With nothing on the screen yet, the player would have no button to try again with.
  async #firstSight() {
    for (;;) {
      try {
        return await this.client.get();
      } catch (error) {
        if (this.signal.aborted || !mayPass(error)) throw error;
        await pauseBetweenPolls();
      }
    }
  }

  // A move's answer and the stream race each other, and the loser may be out of date.
  #accept(game) {
    if (game.version <= this.game?.version) return this.draw();
    if (game.status !== this.game?.status) this.#remember(game);
    this.game = game;
    this.hint = null;
    this.#learnRanking(game.settings);
    this.draw();
    if (game.you?.actions.length) announce(prompt(this));
  }

  #remember({ you, join_code, starts_at, open_dice }) {
    const { code, commitment, before } = seatAt(this.id);
    keepSeat(this.id, {
      seat: you?.seat,
      code: join_code ? bareCode(join_code) : code,
      isWaitingForStrangers: Boolean(starts_at) && !before,
      commitment: commitment ?? open_dice?.commitment,
    });
  }

  #hear(heard, isNews) {
    const event = this.history.add(heard);
    const text = addToLog(this, event);
    if (text && isNews) announce(text);
    if (event.type === "round_ended") this.reveals.add(event, isNews);
  }

  async #learnRanking({ little_mia, reversed_pairs }) {
    const variant = `${little_mia} ${reversed_pairs}`;
    if (this.#variant === variant) return;
    [this.#variant, this.ranking] = [variant, []];
    try {
      const { values } = await mia.getRanking({ little_mia, reversed_pairs });
      if (this.#variant === variant) this.ranking = values;
    } catch {
      this.#variant = null; // play goes on without odds, and the next change asks again
    }
    this.draw();
  }
}
