/** @import * as types from "../types/contract.js" */
/** @import { Follower } from "./follower.js" */
/** @import { Abortable, Params, Transport } from "./transport.js" */
export class ServiceOperations {
    /** @param {Transport} transport */
    constructor(transport: Transport);
    /** @protected */
    protected _transport: Transport;
    /**
     * Create a game.
     * @param {types.CreateGameParams & Abortable} [params]
     * @returns {Promise<types.CreatedGame>}
     */
    createGame(params?: types.CreateGameParams & Abortable): Promise<types.CreatedGame>;
    /**
     * List games.
     * @param {types.ListGamesParams & Abortable} [params]
     * @returns {Listing<types.Game, types.GamePage>}
     */
    listGames(params?: types.ListGamesParams & Abortable): Listing<types.Game, types.GamePage>;
    /**
     * Look at a lobby before joining it.
     * @param {string} code
     * @param {types.PreviewInvitationParams & Abortable} [params]
     * @returns {Promise<types.Invitation>}
     */
    previewInvitation(code: string, params?: types.PreviewInvitationParams & Abortable): Promise<types.Invitation>;
    /**
     * Join a game by its code.
     * @param {string} code
     * @param {types.JoinGameParams & Abortable} [params]
     * @returns {Promise<types.TakenSeat>}
     */
    joinGame(code: string, params?: types.JoinGameParams & Abortable): Promise<types.TakenSeat>;
    /**
     * Find a game (quick play).
     * @param {types.QuickPlayParams & Abortable} [params]
     * @returns {Promise<types.TakenSeat>}
     */
    quickPlay(params?: types.QuickPlayParams & Abortable): Promise<types.TakenSeat>;
    /**
     * Sign a device in.
     * @param {types.CreateUserTokenParams & Abortable} [params]
     * @returns {Promise<types.UserToken>}
     */
    createUserToken(params?: types.CreateUserTokenParams & Abortable): Promise<types.UserToken>;
    /**
     * List a user's devices.
     * @param {types.ListUserTokensParams & Abortable} [params]
     * @returns {Promise<types.DeviceList>}
     */
    listUserTokens(params?: types.ListUserTokensParams & Abortable): Promise<types.DeviceList>;
    /**
     * Sign a user out everywhere.
     * @param {types.RevokeAllTokensParams & Abortable} [params]
     * @returns {Promise<number>}
     */
    revokeAllTokens(params?: types.RevokeAllTokensParams & Abortable): Promise<number>;
    /**
     * Sign a device out.
     * @param {string} token_id
     * @param {types.RevokeUserTokenParams & Abortable} [params]
     * @returns {Promise<void>}
     */
    revokeUserToken(token_id: string, params?: types.RevokeUserTokenParams & Abortable): Promise<void>;
    /**
     * Read a user's record.
     * @param {types.GetUserParams & Abortable} [params]
     * @returns {Promise<types.User>}
     */
    getUser(params?: types.GetUserParams & Abortable): Promise<types.User>;
    /**
     * Change a user's profile.
     * @param {types.SetProfileParams & Abortable} [params]
     * @returns {Promise<types.User>}
     */
    setProfile(params?: types.SetProfileParams & Abortable): Promise<types.User>;
    /**
     * Erase a user.
     * @param {types.EraseUserParams & Abortable} [params]
     * @returns {Promise<number>}
     */
    eraseUser(params?: types.EraseUserParams & Abortable): Promise<number>;
    /**
     * Merge a guest into a user.
     * @param {string} from
     * @param {types.MergeUsersParams & Abortable} [params]
     * @returns {Promise<number>}
     */
    mergeUsers(from: string, params?: types.MergeUsersParams & Abortable): Promise<number>;
    /**
     * Export a user's games.
     * @param {types.ExportUserParams & Abortable} [params]
     * @returns {Listing<types.ExportedGame, types.ExportPage>}
     */
    exportUser(params?: types.ExportUserParams & Abortable): Listing<types.ExportedGame, types.ExportPage>;
    /**
     * Read a ladder.
     * @param {string} name
     * @param {types.GetLadderParams & Abortable} [params]
     * @returns {Listing<types.LadderEntry, types.LadderPage>}
     */
    getLadder(name: string, params?: types.GetLadderParams & Abortable): Listing<types.LadderEntry, types.LadderPage>;
    /**
     * Delete a ladder, or one user's entry.
     * @param {string} name
     * @param {types.DeleteLadderParams & Abortable} [params]
     * @returns {Promise<void>}
     */
    deleteLadder(name: string, params?: types.DeleteLadderParams & Abortable): Promise<void>;
    /**
     * Read the feed.
     * @param {types.ReadFeedParams & Abortable} [params]
     * @returns {Promise<types.FeedPage>}
     */
    readFeed(params?: types.ReadFeedParams & Abortable): Promise<types.FeedPage>;
    /**
     * List webhook deliveries.
     * @param {types.ListWebhooksParams & Abortable} [params]
     * @returns {Listing<types.Delivery, types.DeliveryPage>}
     */
    listWebhooks(params?: types.ListWebhooksParams & Abortable): Listing<types.Delivery, types.DeliveryPage>;
    /**
     * Send a webhook again.
     * @param {string} webhook_id
     * @param {types.ResendWebhookParams & Abortable} [params]
     * @returns {Promise<types.Delivery>}
     */
    resendWebhook(webhook_id: string, params?: types.ResendWebhookParams & Abortable): Promise<types.Delivery>;
    /**
     * List the values with their odds.
     * @param {types.GetRankingParams & Abortable} [params]
     * @returns {Promise<types.Ranking>}
     */
    getRanking(params?: types.GetRankingParams & Abortable): Promise<types.Ranking>;
    /**
     * List the presets.
     * @param {Abortable} [params]
     * @returns {Promise<types.PresetList>}
     */
    listPresets(params?: Abortable): Promise<types.PresetList>;
    /**
     * Analyse a position.
     * @param {types.AnalysePositionParams & Abortable} [params]
     * @returns {Promise<types.Analysis>}
     */
    analysePosition(params?: types.AnalysePositionParams & Abortable): Promise<types.Analysis>;
    /**
     * List the error codes.
     * @param {Abortable} [params]
     * @returns {Promise<types.ProblemTypeList>}
     */
    listProblemTypes(params?: Abortable): Promise<types.ProblemTypeList>;
    /**
     * Explain an error code.
     * @param {string} code
     * @param {Abortable} [params]
     * @returns {Promise<types.ProblemType>}
     */
    getProblemType(code: string, params?: Abortable): Promise<types.ProblemType>;
    /**
     * Check that the process is up.
     * @param {Abortable} [params]
     * @returns {Promise<types.Health>}
     */
    checkHealth(params?: Abortable): Promise<types.Health>;
    /**
     * Check that games can be served.
     * @param {Abortable} [params]
     * @returns {Promise<types.Health>}
     */
    checkReadiness(params?: Abortable): Promise<types.Health>;
    /**
     * Read a test server's clock.
     * @param {Abortable} [params]
     * @returns {Promise<types.ServerTime>}
     */
    getClock(params?: Abortable): Promise<types.ServerTime>;
    /**
     * Move a test server's clock forward.
     * @param {number} advance_seconds
     * @param {types.AdvanceClockParams & Abortable} [params]
     * @returns {Promise<types.ServerTime>}
     */
    advanceClock(advance_seconds: number, params?: types.AdvanceClockParams & Abortable): Promise<types.ServerTime>;
    /**
     * Set a test server's next rolls.
     * @param {types.Value[]} rolls
     * @param {Abortable} [params]
     * @returns {Promise<void>}
     */
    setDice(rolls: types.Value[], params?: Abortable): Promise<void>;
}
export class GameOperations {
    /** @param {Follower} follower */
    constructor(follower: Follower);
    /** @protected */
    protected _follower: Follower;
    /**
     * @param {string} action
     * @param {Params} [params]
     * @param {string} [of] The game that the move was chosen for.
     * @returns {Promise<types.Game>}
     */
    move(action: string, params?: Params, of?: string): Promise<types.Game>;
    /**
     * Delete a game.
     * @param {Abortable} [params]
     * @returns {Promise<void>}
     */
    delete(params?: Abortable): Promise<void>;
    /**
     * Read a game.
     * @param {types.GetGameParams & Abortable} [params]
     * @returns {Promise<types.Game>}
     */
    get(params?: types.GetGameParams & Abortable): Promise<types.Game>;
    /**
     * Read the settings.
     * @param {Abortable} [params]
     * @returns {Promise<types.Settings>}
     */
    getSettings(params?: Abortable): Promise<types.Settings>;
    /**
     * Change the settings.
     * @param {types.ChangeSettingsParams & Abortable} [params]
     * @returns {Promise<types.Settings>}
     */
    changeSettings(params?: types.ChangeSettingsParams & Abortable): Promise<types.Settings>;
    /**
     * Start the game.
     * @param {types.StartGameParams & Abortable} [params]
     * @returns {Promise<types.Game>}
     */
    start(params?: types.StartGameParams & Abortable): Promise<types.Game>;
    /**
     * Roll the dice.
     * @param {types.RollParams & Abortable} [params]
     * @returns {Promise<types.Game>}
     */
    roll(params?: types.RollParams & Abortable): Promise<types.Game>;
    /**
     * Roll again without looking.
     * @param {types.RerollParams & Abortable} [params]
     * @returns {Promise<types.Game>}
     */
    reroll(params?: types.RerollParams & Abortable): Promise<types.Game>;
    /**
     * Claim a value.
     * @param {types.Value} value
     * @param {types.ClaimParams & Abortable} [params]
     * @returns {Promise<types.Game>}
     */
    claim(value: types.Value, params?: types.ClaimParams & Abortable): Promise<types.Game>;
    /**
     * Pass the cup without looking.
     * @param {types.Value} value
     * @param {types.PassCupParams & Abortable} [params]
     * @returns {Promise<types.Game>}
     */
    passCup(value: types.Value, params?: types.PassCupParams & Abortable): Promise<types.Game>;
    /**
     * Challenge a claim.
     * @param {types.ChallengeParams & Abortable} [params]
     * @returns {Promise<types.Game>}
     */
    challenge(params?: types.ChallengeParams & Abortable): Promise<types.Game>;
    /**
     * Concede to a claim of Mia.
     * @param {types.ConcedeParams & Abortable} [params]
     * @returns {Promise<types.Game>}
     */
    concede(params?: types.ConcedeParams & Abortable): Promise<types.Game>;
    /**
     * Show your dice.
     * @param {types.ShowParams & Abortable} [params]
     * @returns {Promise<types.Game>}
     */
    show(params?: types.ShowParams & Abortable): Promise<types.Game>;
    /**
     * Give the current turn more time.
     * @param {number} seconds
     * @param {types.ExtendTurnParams & Abortable} [params]
     * @returns {Promise<types.Game>}
     */
    extendTurn(seconds: number, params?: types.ExtendTurnParams & Abortable): Promise<types.Game>;
    /**
     * Make the turn's time run out.
     * @param {types.ForceTimeoutParams & Abortable} [params]
     * @returns {Promise<types.Game>}
     */
    forceTimeout(params?: types.ForceTimeoutParams & Abortable): Promise<types.Game>;
    /**
     * Read the log.
     * @param {types.ListEventsParams & Abortable} [params]
     * @returns {Listing<types.Event, types.EventPage>}
     */
    listEvents(params?: types.ListEventsParams & Abortable): Listing<types.Event, types.EventPage>;
    /**
     * Read how each player has played.
     * @param {Abortable} [params]
     * @returns {Promise<types.GameStats>}
     */
    getStats(params?: Abortable): Promise<types.GameStats>;
    /**
     * List all rolls of a game with open dice.
     * @param {types.ListRollsParams & Abortable} [params]
     * @returns {Listing<types.OpenRoll, types.RollPage>}
     */
    listRolls(params?: types.ListRollsParams & Abortable): Listing<types.OpenRoll, types.RollPage>;
    /**
     * List your own rolls.
     * @param {number} seat
     * @param {types.ListOwnRollsParams & Abortable} [params]
     * @returns {Listing<types.OwnRoll, types.OwnRollPage>}
     */
    listOwnRolls(seat: number, params?: types.ListOwnRollsParams & Abortable): Listing<types.OwnRoll, types.OwnRollPage>;
    /**
     * Review your game.
     * @param {number} seat
     * @param {Abortable} [params]
     * @returns {Promise<types.Review>}
     */
    getReview(seat: number, params?: Abortable): Promise<types.Review>;
    /**
     * Add a player or a bot.
     * @param {types.AddPlayerParams & Abortable} [params]
     * @returns {Promise<types.AddedPlayer>}
     */
    addPlayer(params?: types.AddPlayerParams & Abortable): Promise<types.AddedPlayer>;
    /**
     * Accept an invitation.
     * @param {types.AcceptInvitationParams & Abortable} [params]
     * @returns {Promise<types.Game>}
     */
    acceptInvitation(params?: types.AcceptInvitationParams & Abortable): Promise<types.Game>;
    /**
     * Send a reaction.
     * @param {types.Reaction} reaction
     * @param {types.ReactParams & Abortable} [params]
     * @returns {Promise<types.Game>}
     */
    react(reaction: types.Reaction, params?: types.ReactParams & Abortable): Promise<types.Game>;
    /**
     * Leave, or remove a player.
     * @param {number} seat
     * @param {types.RemovePlayerParams & Abortable} [params]
     * @returns {Promise<void>}
     */
    removePlayer(seat: number, params?: types.RemovePlayerParams & Abortable): Promise<void>;
    /**
     * Replace a player's token.
     * @param {number} seat
     * @param {types.RotateTokenParams & Abortable} [params]
     * @returns {Promise<types.PlayerToken>}
     */
    rotateToken(seat: number, params?: types.RotateTokenParams & Abortable): Promise<types.PlayerToken>;
    /**
     * Play again.
     * @param {types.RematchParams & Abortable} [params]
     * @returns {Promise<types.TakenSeat>}
     */
    rematch(params?: types.RematchParams & Abortable): Promise<types.TakenSeat>;
}
import type { Transport } from "./transport.js";
import type * as types from "../types/contract.js";
import type { Abortable } from "./transport.js";
import { Listing } from "./listing.js";
import type { Follower } from "./follower.js";
import type { Params } from "./transport.js";
