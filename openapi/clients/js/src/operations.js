// Generated from the contract by `make openapi`. Do not edit.

import { Listing } from "./listing.js";
import { segment } from "./params.js";

/** @import * as types from "../types/contract.js" */
/** @import { Follower } from "./follower.js" */
/** @import { Abortable, Params, Transport } from "./transport.js" */

export class ServiceOperations {
  /** @param {Transport} transport */
  constructor(transport) {
    /** @protected */
    this._transport = transport;
  }

  /**
   * Create a game.
   * @param {types.CreateGameParams & Abortable} [params]
   * @returns {Promise<types.CreatedGame>}
   */
  createGame(params) {
    return this._transport.request("POST", "/v1/games", params);
  }

  /**
   * List games.
   * @param {types.ListGamesParams & Abortable} [params]
   * @returns {Listing<types.Game, types.GamePage>}
   */
  listGames(params) {
    return new Listing(this._transport, "/v1/games", params, "games");
  }

  /**
   * Look at a lobby before joining it.
   * @param {string} code
   * @param {types.PreviewInvitationParams & Abortable} [params]
   * @returns {Promise<types.Invitation>}
   */
  previewInvitation(code, params) {
    return this._transport.request("GET", `/v1/join/${segment(code)}`, params);
  }

  /**
   * Join a game by its code.
   * @param {string} code
   * @param {types.JoinGameParams & Abortable} [params]
   * @returns {Promise<types.TakenSeat>}
   */
  joinGame(code, params) {
    return this._transport.request("POST", "/v1/join", { code, ...params }, { seatsAUser: true });
  }

  /**
   * Find a game (quick play).
   * @param {types.QuickPlayParams & Abortable} [params]
   * @returns {Promise<types.TakenSeat>}
   */
  quickPlay(params) {
    return this._transport.request("POST", "/v1/quick-play", params, { seatsAUser: true });
  }

  /**
   * Sign a device in.
   * @param {types.CreateUserTokenParams & Abortable} [params]
   * @returns {Promise<types.UserToken>}
   */
  createUserToken(params) {
    return this._transport.request("POST", "/v1/user/tokens", params, { inQuery: ["external_id"] });
  }

  /**
   * List a user's devices.
   * @param {types.ListUserTokensParams & Abortable} [params]
   * @returns {Promise<types.DeviceList>}
   */
  listUserTokens(params) {
    return this._transport.request("GET", "/v1/user/tokens", params);
  }

  /**
   * Sign a user out everywhere.
   * @param {types.RevokeAllTokensParams & Abortable} [params]
   * @returns {Promise<number>}
   */
  revokeAllTokens(params) {
    return this._transport.request("DELETE", "/v1/user/tokens", params);
  }

  /**
   * Sign a device out.
   * @param {string} token_id
   * @param {types.RevokeUserTokenParams & Abortable} [params]
   * @returns {Promise<void>}
   */
  revokeUserToken(token_id, params) {
    return this._transport.request("DELETE", `/v1/user/tokens/${segment(token_id)}`, params);
  }

  /**
   * Read a user's record.
   * @param {types.GetUserParams & Abortable} [params]
   * @returns {Promise<types.User>}
   */
  getUser(params) {
    return this._transport.request("GET", "/v1/user", params);
  }

  /**
   * Change a user's profile.
   * @param {types.SetProfileParams & Abortable} [params]
   * @returns {Promise<types.User>}
   */
  setProfile(params) {
    return this._transport.request("PUT", "/v1/user", params, { inQuery: ["external_id"] });
  }

  /**
   * Erase a user.
   * @param {types.EraseUserParams & Abortable} [params]
   * @returns {Promise<number>}
   */
  eraseUser(params) {
    return this._transport.request("DELETE", "/v1/user", params);
  }

  /**
   * Merge a guest into a user.
   * @param {string} from
   * @param {types.MergeUsersParams & Abortable} [params]
   * @returns {Promise<number>}
   */
  mergeUsers(from, params) {
    return this._transport.request("POST", "/v1/user/merge", { from, ...params }, { inQuery: ["external_id"] });
  }

  /**
   * Export a user's games.
   * @param {types.ExportUserParams & Abortable} [params]
   * @returns {Listing<types.ExportedGame, types.ExportPage>}
   */
  exportUser(params) {
    return new Listing(this._transport, "/v1/user/export", params, "games");
  }

  /**
   * Read a ladder.
   * @param {string} name
   * @param {types.GetLadderParams & Abortable} [params]
   * @returns {Listing<types.LadderEntry, types.LadderPage>}
   */
  getLadder(name, params) {
    return new Listing(this._transport, `/v1/ladders/${segment(name)}`, params, "entries");
  }

  /**
   * Delete a ladder, or one user's entry.
   * @param {string} name
   * @param {types.DeleteLadderParams & Abortable} [params]
   * @returns {Promise<void>}
   */
  deleteLadder(name, params) {
    return this._transport.request("DELETE", `/v1/ladders/${segment(name)}`, params);
  }

  /**
   * Read the feed.
   * @param {types.ReadFeedParams & Abortable} [params]
   * @returns {Promise<types.FeedPage>}
   */
  readFeed(params) {
    return this._transport.request("GET", "/v1/feed", params);
  }

  /**
   * List webhook deliveries.
   * @param {types.ListWebhooksParams & Abortable} [params]
   * @returns {Listing<types.Delivery, types.DeliveryPage>}
   */
  listWebhooks(params) {
    return new Listing(this._transport, "/v1/webhooks", params, "webhooks");
  }

  /**
   * Send a webhook again.
   * @param {string} webhook_id
   * @param {types.ResendWebhookParams & Abortable} [params]
   * @returns {Promise<types.Delivery>}
   */
  resendWebhook(webhook_id, params) {
    return this._transport.request("POST", `/v1/webhooks/${segment(webhook_id)}/resend`, params);
  }

  /**
   * List the values with their odds.
   * @param {types.GetRankingParams & Abortable} [params]
   * @returns {Promise<types.Ranking>}
   */
  getRanking(params) {
    return this._transport.request("GET", "/v1/ranking", params);
  }

  /**
   * List the presets.
   * @param {Abortable} [params]
   * @returns {Promise<types.PresetList>}
   */
  listPresets(params) {
    return this._transport.request("GET", "/v1/presets", params);
  }

  /**
   * Analyse a position.
   * @param {types.AnalysePositionParams & Abortable} [params]
   * @returns {Promise<types.Analysis>}
   */
  analysePosition(params) {
    return this._transport.request("POST", "/v1/analysis", params);
  }

  /**
   * List the error codes.
   * @param {Abortable} [params]
   * @returns {Promise<types.ProblemTypeList>}
   */
  listProblemTypes(params) {
    return this._transport.request("GET", "/problems", params);
  }

  /**
   * Explain an error code.
   * @param {string} code
   * @param {Abortable} [params]
   * @returns {Promise<types.ProblemType>}
   */
  getProblemType(code, params) {
    return this._transport.request("GET", `/problems/${segment(code)}`, params);
  }

  /**
   * Check that the process is up.
   * @param {Abortable} [params]
   * @returns {Promise<types.Health>}
   */
  checkHealth(params) {
    return this._transport.request("GET", "/healthz", params);
  }

  /**
   * Check that games can be served.
   * @param {Abortable} [params]
   * @returns {Promise<types.Health>}
   */
  checkReadiness(params) {
    return this._transport.request("GET", "/readyz", params);
  }

  /**
   * Read a test server's clock.
   * @param {Abortable} [params]
   * @returns {Promise<types.ServerTime>}
   */
  getClock(params) {
    return this._transport.request("GET", "/v1/test/clock", params);
  }

  /**
   * Move a test server's clock forward.
   * @param {number} advance_seconds
   * @param {types.AdvanceClockParams & Abortable} [params]
   * @returns {Promise<types.ServerTime>}
   */
  advanceClock(advance_seconds, params) {
    return this._transport.request("POST", "/v1/test/clock", { advance_seconds, ...params });
  }

  /**
   * Set a test server's next rolls.
   * @param {types.Value[]} rolls
   * @param {Abortable} [params]
   * @returns {Promise<void>}
   */
  setDice(rolls, params) {
    return this._transport.request("PUT", "/v1/test/dice", { rolls, ...params });
  }
}

export class GameOperations {
  /** @param {Follower} follower */
  constructor(follower) {
    /** @protected */
    this._follower = follower;
  }

  /**
   * @param {string} action
   * @param {Params} [params]
   * @param {string} [of] The game that the move was chosen for.
   * @returns {Promise<types.Game>}
   */
  move(action, params, of) {
    return this._follower.request("POST", `/${segment(action)}`, params, { of });
  }

  /**
   * Delete a game.
   * @param {Abortable} [params]
   * @returns {Promise<void>}
   */
  delete(params) {
    return this._follower.request("DELETE", "", params, { gone: "game_not_found" });
  }

  /**
   * Read a game.
   * @param {types.GetGameParams & Abortable} [params]
   * @returns {Promise<types.Game>}
   */
  get(params) {
    return this._follower.request("GET", "", params);
  }

  /**
   * Read the settings.
   * @param {Abortable} [params]
   * @returns {Promise<types.Settings>}
   */
  getSettings(params) {
    return this._follower.request("GET", "/settings", params);
  }

  /**
   * Change the settings.
   * @param {types.ChangeSettingsParams & Abortable} [params]
   * @returns {Promise<types.Settings>}
   */
  changeSettings(params) {
    return this._follower.request("PATCH", "/settings", params);
  }

  /**
   * Start the game.
   * @param {types.StartGameParams & Abortable} [params]
   * @returns {Promise<types.Game>}
   */
  start(params) {
    return this._follower.request("POST", "/start", params);
  }

  /**
   * Roll the dice.
   * @param {types.RollParams & Abortable} [params]
   * @returns {Promise<types.Game>}
   */
  roll(params) {
    return this.move("roll", params);
  }

  /**
   * Roll again without looking.
   * @param {types.RerollParams & Abortable} [params]
   * @returns {Promise<types.Game>}
   */
  reroll(params) {
    return this.move("reroll", params);
  }

  /**
   * Claim a value.
   * @param {types.Value} value
   * @param {types.ClaimParams & Abortable} [params]
   * @returns {Promise<types.Game>}
   */
  claim(value, params) {
    return this.move("claim", { value, ...params });
  }

  /**
   * Pass the cup without looking.
   * @param {types.Value} value
   * @param {types.PassCupParams & Abortable} [params]
   * @returns {Promise<types.Game>}
   */
  passCup(value, params) {
    return this.move("pass", { value, ...params });
  }

  /**
   * Challenge a claim.
   * @param {types.ChallengeParams & Abortable} [params]
   * @returns {Promise<types.Game>}
   */
  challenge(params) {
    return this.move("challenge", params);
  }

  /**
   * Concede to a claim of Mia.
   * @param {types.ConcedeParams & Abortable} [params]
   * @returns {Promise<types.Game>}
   */
  concede(params) {
    return this.move("concede", params);
  }

  /**
   * Show your dice.
   * @param {types.ShowParams & Abortable} [params]
   * @returns {Promise<types.Game>}
   */
  show(params) {
    return this.move("show", params);
  }

  /**
   * Give the current turn more time.
   * @param {number} seconds
   * @param {types.ExtendTurnParams & Abortable} [params]
   * @returns {Promise<types.Game>}
   */
  extendTurn(seconds, params) {
    return this._follower.request("POST", "/extend", { seconds, ...params });
  }

  /**
   * Make the turn's time run out.
   * @param {types.ForceTimeoutParams & Abortable} [params]
   * @returns {Promise<types.Game>}
   */
  forceTimeout(params) {
    return this._follower.request("POST", "/timeout", params);
  }

  /**
   * Read the log.
   * @param {types.ListEventsParams & Abortable} [params]
   * @returns {Listing<types.Event, types.EventPage>}
   */
  listEvents(params) {
    return new Listing(this._follower, "/events", params, "events");
  }

  /**
   * Read how each player has played.
   * @param {Abortable} [params]
   * @returns {Promise<types.GameStats>}
   */
  getStats(params) {
    return this._follower.request("GET", "/stats", params);
  }

  /**
   * List all rolls of a game with open dice.
   * @param {types.ListRollsParams & Abortable} [params]
   * @returns {Listing<types.OpenRoll, types.RollPage>}
   */
  listRolls(params) {
    return new Listing(this._follower, "/rolls", params, "rolls");
  }

  /**
   * List your own rolls.
   * @param {number} seat
   * @param {types.ListOwnRollsParams & Abortable} [params]
   * @returns {Listing<types.OwnRoll, types.OwnRollPage>}
   */
  listOwnRolls(seat, params) {
    return new Listing(this._follower, `/players/${segment(seat)}/rolls`, params, "rolls");
  }

  /**
   * Review your game.
   * @param {number} seat
   * @param {Abortable} [params]
   * @returns {Promise<types.Review>}
   */
  getReview(seat, params) {
    return this._follower.request("GET", `/players/${segment(seat)}/review`, params);
  }

  /**
   * Add a player or a bot.
   * @param {types.AddPlayerParams & Abortable} [params]
   * @returns {Promise<types.AddedPlayer>}
   */
  addPlayer(params) {
    return this._follower.request("POST", "/players", params);
  }

  /**
   * Accept an invitation.
   * @param {types.AcceptInvitationParams & Abortable} [params]
   * @returns {Promise<types.Game>}
   */
  acceptInvitation(params) {
    return this._follower.request("POST", "/accept", params);
  }

  /**
   * Send a reaction.
   * @param {types.Reaction} reaction
   * @param {types.ReactParams & Abortable} [params]
   * @returns {Promise<types.Game>}
   */
  react(reaction, params) {
    return this._follower.request("POST", "/reactions", { reaction, ...params });
  }

  /**
   * Leave, or remove a player.
   * @param {number} seat
   * @param {types.RemovePlayerParams & Abortable} [params]
   * @returns {Promise<void>}
   */
  removePlayer(seat, params) {
    return this._follower.request("DELETE", `/players/${segment(seat)}`, params);
  }

  /**
   * Replace a player's token.
   * @param {number} seat
   * @param {types.RotateTokenParams & Abortable} [params]
   * @returns {Promise<types.PlayerToken>}
   */
  rotateToken(seat, params) {
    return this._follower.request("POST", `/players/${segment(seat)}/token`, params);
  }

  /**
   * Play again.
   * @param {types.RematchParams & Abortable} [params]
   * @returns {Promise<types.TakenSeat>}
   */
  rematch(params) {
    return this._follower.request("POST", "/rematch", params);
  }
}
