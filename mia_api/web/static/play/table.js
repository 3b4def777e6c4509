// One game, as this tab sees it: keeps the newest state, draws it, and sends what the player does.

import * as api from "./api.js";
import { runClock } from "./clock.js";
import { $, showScreen } from "./dom.js";
import { drawFelt } from "./felt.js";
import { drawHand, prompt } from "./hand.js";
import { goTo } from "./links.js";
import { drawLobby, setUpLobby } from "./lobby.js";
import { announce, attempt, complain, notify } from "./notices.js";
import { Reveals } from "./reveals.js";
import { forgetSeat, keepSeat, seatAt } from "./seats.js";
import { addToLog, drawHeading } from "./sidebar.js";
import { follow } from "./stream.js";

export async function openTable(id, signal) {
  $("main").replaceChildren();
  try {
    await new Table(id, signal).open();
  } catch (error) {
    if (signal.aborted) return;
    if (error.code === "invalid_token") {
      forgetSeat(id);
      notify("That seat is no longer yours.");
      return openTable(id, signal);
    }
    complain(error);
    if (error.status === 404) goTo();
  }
}

function showConnection(isUp) {
  $("#connection").textContent = isUp ? "" : "Reconnecting…";
}

class Table {
  game;
  names = new Map(); // by seat, including those who left the lobby
  #rankings = new Map(); // by `little_mia`, which the host may change in the lobby
  #signal;

  constructor(id, signal) {
    const { token, hostToken } = seatAt(id);
    this.id = id;
    this.routes = api.gameRoutes(id, token, signal);
    this.hostRoutes = hostToken && api.gameRoutes(id, hostToken, signal);
    this.reveals = new Reveals(() => this.#draw());
    this.#signal = signal;
  }

  async open() {
    const first = await this.#firstSight();
    showScreen("#table-screen");
    setUpLobby(this);
    this.#accept(first);
    runClock(() => this.game.round?.deadline, this.#signal);
    await follow(this.routes, this.#signal, {
      onEvent: (event) => this.#hear(event, event.seq > first.version),
      onGame: (game) => this.#accept(game),
      onConnection: showConnection,
    });
  }

  /** A value's row in the ranking, once that has arrived. */
  oddsOf(value) {
    return this.#rankings.get(this.game.settings.little_mia)?.find((row) => row.value === value);
  }

  move(action, value) {
    const { version } = this.game;
    attempt(`move ${version}`, async () => {
      this.reveals.skip();
      try {
        this.#accept(await this.routes.move(action, version, value));
      } catch (error) {
        if (error.code !== "stale_version") throw error;
        notify("The game moved on before your move arrived.");
        this.#accept(await this.routes.read());
      }
    });
  }

  rematch() {
    attempt("rematch", async () => {
      const { game, token } = await this.routes.rematch();
      keepSeat(game.id, { token, hostToken: seatAt(this.id).hostToken });
      goTo({ game: game.id });
    });
  }

  leave() {
    const { status, you } = this.game;
    const closes = status === "lobby" && this.hostRoutes; // nobody else could start it
    const question = closes ? "Close this table for everyone?" : "Give up your seat?";
    if (status !== "finished" && !confirm(question)) return;
    attempt("leave", async () => {
      await (closes ? this.hostRoutes.erase() : this.routes.removePlayer(you.seat));
      forgetSeat(this.id);
      goTo();
    });
  }

  remove(seat) {
    if (!confirm(`Remove ${this.names.get(seat)} from the game?`)) return;
    attempt(`remove ${seat}`, () => this.hostRoutes.removePlayer(seat));
  }

  // With nothing on the screen yet, the player would have no button to try again with.
  async #firstSight() {
    for (;;) {
      try {
        return await this.routes.read();
      } catch (error) {
        if (this.#signal.aborted || !api.mayPass(error)) throw error;
        showConnection(false);
      }
    }
  }

  // A move's answer and the stream race each other, and the loser may be out of date.
  #accept(game) {
    if (game.version <= this.game?.version) return;
    this.game = game;
    for (const { seat, name } of game.players) this.names.set(seat, name);
    this.#learnRanking(game.settings.little_mia);
    this.#draw();
    if (game.you?.actions.length) announce(prompt(this));
  }

  #hear(event, isNews) {
    if (event.type === "player_joined") this.names.set(event.data.seat, event.data.name);
    const text = addToLog(this, event);
    if (text && isNews) announce(text);
    if (event.type === "round_ended") this.reveals.add(event.data.result, isNews);
  }

  async #learnRanking(littleMia) {
    if (this.#rankings.has(littleMia)) return;
    this.#rankings.set(littleMia, []);
    try {
      this.#rankings.set(littleMia, (await api.ranking(littleMia)).values);
    } catch {
      this.#rankings.delete(littleMia); // play goes on without odds, and the next change asks again
    }
    this.#draw();
  }

  #draw() {
    if (this.#signal.aborted) return;
    document.title = this.game.you?.actions.length ? "Your turn · Mia" : "Mia";
    drawHeading(this);
    drawFelt(this);
    drawHand(this);
    drawLobby(this);
  }
}
