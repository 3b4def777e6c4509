// One game, as this tab sees it: keeps the newest state, draws it, and sends the player's moves.

import { runClock } from "./clock.js";
import { renewLease } from "./connections.js";
import { closeSheet, showScreen } from "./dom.js";
import { newEntropy } from "./fairness.js";
import { drawFelt } from "./felt.js";
import { follow, pauseBetweenPolls } from "./following.js";
import { drawHand } from "./hand.js";
import { History } from "./history.js";
import { text } from "./language.js";
import { explainLoss } from "./leaving.js";
import { drawLobby, setUpLobby } from "./lobby.js";
import { drawLog } from "./log.js";
import { announce, attempt, complain, notify, showConnection } from "./notices.js";
import { markOverflow, watchOverflow } from "./overflow.js";
import { clientOfTurn } from "./phone.js";
import { showReaction } from "./reactions.js";
import { watchWhoIsAwaited } from "./rematch.js";
import { Reveals } from "./reveals.js";
import { keepCode, keepSeat, readingToken, resumeSeat, seatAt } from "./seats.js";
import { gameClient, isGone, mayPass, mia } from "./service.js";
import { drawSidebar } from "./sidebar.js";
import { eventInWords } from "./words.js";

export async function openTable(id, seatNumber, signal) {
  const table = new Table(id, resumeSeat(id, seatNumber), signal);
  try {
    await table.open();
  } catch (error) {
    if (signal.aborted) return;
    if (!isGone(error)) throw error;
    explainLoss(table, error);
  }
}

class Table {
  game;
  history = new History();
  reveals = new Reveals(this);
  reactions = new Map(); // those on show, by seat
  ranking = []; // under this game's settings, once it has arrived
  sending; // the move that is on its way
  hint; // for the decision at hand
  awaited; // in a rematch's lobby
  noRematch; // why this player cannot have one
  uncoveredIn; // on one phone, the round in which the player on turn has lifted the cover
  claimedAt; // on one phone, the version at which a claim was last sent
  isLeaving = false;
  #answered; // resolves when the last move has its answer
  #variant;

  constructor(id, seat, signal) {
    const { token, hostToken, sharers } = seat;
    Object.assign(this, { id, token, sharers, signal });
    this.client = gameClient(id, readingToken(seat), { signal, onConnection: showConnection });
    this.host = hostToken && gameClient(id, hostToken, { signal });
  }

  async open() {
    const { signal } = this;
    renewLease();
    for (const use of ["focus", "pointerdown"]) addEventListener(use, renewLease, { signal });
    const first = await this.#firstSight();
    showScreen("#table-screen");
    this.game = first;
    setUpLobby(this);
    this.accept(first);
    runClock(this);
    watchOverflow(this);
    if (this.sharers) addEventListener("visibilitychange", () => this.putAway(), { signal });
    watchWhoIsAwaited(this).catch(complain);
    await follow(this.client, signal, async ({ events, game, rewound }) => {
      if (rewound) return location.reload();
      // This is the host's view, which would bring the cover back in mid-turn.
      if (this.uncoveredIn) await this.#answered;
      if (signal.aborted) return;
      const heard = events.map((event) => this.#hear(event, event.seq > first.version));
      this.accept(game);
      for (const event of heard) if (event.seq > first.version) announce(eventInWords(this, event));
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
    if (this.sending) return notify(text("hand.on_its_way"));
    this.#answered = attempt("move", async () => {
      const { version: expected_version, open_dice } = this.game;
      const rolls = action === "roll" || action === "reroll";
      const entropy = open_dice && rolls ? newEntropy(this.id) : undefined;
      const client = this.sharers ? clientOfTurn(this) : this.client;
      this.sending = { action, value };
      this.reveals.dismiss();
      if (value) {
        // Whoever has claimed hands a shared phone on, and waits for no answer.
        this.claimedAt = expected_version;
        this.#cover();
      }
      this.draw();
      try {
        // With the version that the player saw, a late click cannot land on a later turn.
        this.accept(await client.move(action, { value, entropy, expected_version }));
      } catch (error) {
        if (error.code !== "stale_version") throw error;
        complain(error);
        this.accept(await this.client.get());
      } finally {
        this.sending = null;
        this.draw();
      }
    });
  }

  /** A move's answer and the stream race each other, and the loser may be out of date. */
  accept(game) {
    const lead = game.version - this.game.version;
    if (lead > 0) this.hint = null;
    if (lead > 0 || (lead === 0 && game.you?.actions.length)) this.game = game;
    const { you, round } = this.game;
    // Everyone looks at a result, so the cover also comes back for one who keeps the phone.
    if (you && !(you.actions.length && this.uncoveredIn === round.number)) this.#cover();
    this.#remember();
    // Play goes on without odds, and the next change asks again.
    this.learnRanking().catch(() => {});
    this.draw();
  }

  draw() {
    if (this.signal.aborted) return;
    document.title = text(this.game.you?.actions.length ? "page.your_turn" : "names.mia");
    drawSidebar(this);
    drawLog(this);
    drawFelt(this);
    drawHand(this);
    drawLobby(this);
    markOverflow();
  }

  /** On one phone, clears the screen for whoever looks at it next. */
  putAway() {
    closeSheet();
    this.#cover();
    this.draw();
  }

  /** Resolves once `ranking` is there, and rejects if it cannot be had now. */
  learnRanking() {
    const { little_mia, reversed_pairs } = this.game.settings;
    const name = `${little_mia} ${reversed_pairs}`;
    if (this.#variant?.name === name) return this.#variant.learnt;
    const learnt = mia.getRanking({ little_mia, reversed_pairs }).then(
      ({ values }) => {
        if (this.#variant?.name === name) this.ranking = values;
        this.draw();
      },
      (error) => {
        this.#variant = null;
        throw error;
      },
    );
    [this.#variant, this.ranking] = [{ name, learnt }, []];
    return learnt;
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

  /** On one phone, forgets what only its holder may see. */
  #cover() {
    if (!this.sharers) return;
    this.uncoveredIn = null;
    this.game = { ...this.game, you: null };
  }

  /** Keeps what will be needed when the game can no longer be read. */
  #remember() {
    const { game } = this;
    const { commitment } = seatAt(this.id);
    if (game.join_code) keepCode(this.id, game.join_code);
    keepSeat(this.id, {
      seat: game.you?.seat,
      status: game.status,
      expiresAt: game.expires_at,
      isWaitingForStrangers: Boolean(game.starts_at) && !game.rematch_of,
      commitment: commitment ?? game.open_dice?.commitment,
    });
  }

  #hear(heard, isNews) {
    const event = this.history.add(heard);
    if (event.type === "round_ended") this.reveals.add(event, isNews);
    if (event.type === "reacted" && isNews) showReaction(this, event.data);
    return event;
  }
}
