"""What callers get back. `games.views` builds it."""

from typing import ClassVar, get_args

from marshmallow import fields

from mia_api.games.room import Visibility
from mia_api.rules import events, legal, settings, state, values
from mia_api.web.schemas import meanings
from mia_api.web.schemas.answer_fields import (
    NEXT_CURSOR,
    Boolean,
    DateTime,
    Dict,
    Integer,
    List,
    Nested,
    Open,
    String,
    so_far,
)
from mia_api.web.schemas.settings import make_answer_fields

Settings = Open.from_dict(make_answer_fields(), name="Settings")
PresetSettings = Open.from_dict(
    make_answer_fields(tuple(settings.PRESETS["classic"].settings)), name="PresetSettings"
)


class Player(Open):
    seat = Integer(
        "The number that identifies the player in this game. Seats are numbered from 1 in order "
        "of arrival and are never reused, so this is not an index into `players`."
    )
    name = String("The player's display name. Two players can have the same name.")
    bot = String(
        f"The bot's level, or null for a human player. {so_far(get_args(events.BotLevel))}",
        null=True,
    )
    status = String(f"Whether the player is still in the game.{meanings.PLAYER_STATUSES}")
    lives = Integer(
        "How many lives the player has left. It is 0 once they are out, and null in a game for "
        "points.",
        null=True,
    )
    penalties = Integer(
        "The total cost of the rounds that the player has lost. A loss counts in full, even if "
        "they had fewer lives left."
    )
    timeouts = Integer(
        "How many times in a row the player has run out of time. A move of their own resets it to "
        "0, and at `max_timeouts` they are removed. Null if it was not recorded.",
        null=True,
    )
    place = Integer(
        "The player's final position, where 1 is a winner. Those who are still in at the end are "
        "placed by lives or penalties. The others follow, with the first to go out placed last. "
        "Players who tie or go out together share the better place, as in 1, 1, 3. Null until the "
        "place is decided, and in an aborted game.",
        null=True,
    )
    out_reason = String(
        "Why the player is out of the game, or null if they are still in. Once set, it does not "
        f"change.{meanings.OUT_REASONS}",
        null=True,
    )
    external_id = String(
        "Your own id for this player. Only the host token and the API key see it, and users in "
        "their own export. It is null for other callers, and if the player has none.",
        null=True,
    )
    invited = Boolean("True if the seat is reserved for an invited user who has not accepted yet.")
    away = Boolean(
        "True if, for 5 seconds, the player has made no request to this game and has had no "
        "stream or long poll open on it. A rejected request keeps the player present too, unless "
        "it is malformed. Reading the feed or listing games does not. A player has 30 seconds for "
        "their first request if the host or the API key took the seat for them, or if "
        "`away_seconds` has just been turned on. After 1,000 absences, a player always counts as "
        "present. Null if `away_seconds` is 0, for a bot, for a player who is invited or out, and "
        "after the game ends.",
        null=True,
    )
    public_id = String(
        "The `public_id` from the user's profile, or null if there is none. Everyone who can see "
        "the game sees it.",
        null=True,
    )
    rating = Integer(
        "The player's rating in the game's `ladder` when the game started. In a lobby, it is "
        "their rating when the lobby last changed. Null in an unrated game, for a bot, and for an "
        "erased user.",
        null=True,
    )
    rating_change = Integer(
        "How many rating points the player gained or lost in this game. They are added to the "
        "user's current rating, which differs from `rating` if another of their games has ended "
        "in the meantime. Null until the game ends, and for a bot, a `no_show` and an erased "
        "user. Also null if the game is unrated or aborted, or had fewer than two human players "
        "to rate.",
        null=True,
    )


class Roll(Open):
    dice = List(fields.Integer(), "The two dice, with the higher one first.")
    value = Integer(
        "The higher die followed by the lower die: a 5 and a 3 make 53. 21 is Mia, the highest "
        "value."
    )


class Claim(Open):
    seat = Integer("The seat of the player who made the claim.")
    value = Integer("The claimed value. The claim is true if the dice rank at least this high.")
    kind = String(f"What the player did before making the claim.{meanings.CLAIM_KINDS}")


class Round(Open):
    number = Integer("The number of the round, starting at 1. Void rounds are counted too.")
    first_seq = Integer("The `seq` of this round's `round_started` event.")
    turn_seat = Integer("The seat of the player whose turn it is.")
    rolled = Boolean(
        "True if the player whose turn it is has already rolled, and has not claimed yet."
    )
    deadline = DateTime(
        "When the current turn times out, or null if it has no time limit. The limit comes from "
        "`turn_seconds`, plus any extension. An away player's turn can end earlier: "
        "`away_seconds` after the turn began or after `player_away`, whichever was later. The "
        "normal limit applies again when they come back. For 10 seconds after an outage, a move "
        "is accepted even if this time has passed.",
        null=True,
    )
    claim = Nested(
        Claim, "The latest claim in this round, or null if nobody has claimed yet.", null=True
    )
    previous_claim = Nested(
        Claim, "The claim before `claim` in this round, or null if there was none.", null=True
    )
    claim_has_dice = Boolean(
        "False from when a player shows the `reverse_roll` until the next claim, and otherwise "
        "true. While it is false, `claim` must still be beaten, but nobody can challenge, concede "
        "or pass it."
    )


class Result(Open):
    round_number = Integer("The number of the round that ended.")
    kind = String(f"How the round ended.{meanings.RESULT_KINDS}")
    claim = Nested(
        Claim,
        "The last claim of the round. Null if the round ended as `void` or `show` before anyone "
        "claimed.",
        null=True,
    )
    challenger_seat = Integer(
        "The seat of the player who challenged. Null unless `kind` is `challenge`.", null=True
    )
    roll = Nested(
        Roll,
        "The dice that were revealed, or null if they stayed secret. If `kind` is `show`, this is "
        "the roll of `shown_seat`, and it says nothing about `claim`.",
        null=True,
    )
    loser_seat = Integer(
        "The seat of the player who lost the round. Null unless there is exactly one loser: see "
        "`loser_seats`.",
        null=True,
    )
    penalty = Integer("How many lives, or penalty points, the round cost each loser.")
    by_clock = Boolean(
        "True if the server made the challenge for a player who timed out. Null if it was not "
        "recorded.",
        null=True,
    )
    loser_seats = List(
        fields.Integer(),
        "The seats of all players who lost the round, in seat order. Empty if the round was void, "
        "or ended because a player showed the `toast_roll`.",
    )
    shown_seat = Integer(
        "The seat of the player who showed their dice. Null unless `kind` is `show`.", null=True
    )


class You(Open):
    """Your private view. Build your controls from `actions` and `claims` to support all rules."""

    seat = Integer("Your seat number in this game.")
    roll = Nested(
        Roll,
        "The dice that are in the cup now, if you rolled and saw them. Otherwise null.",
        null=True,
    )
    actions = List(
        fields.String(),
        "The moves that you can make now. Each is the last part of its URL, as in `POST "
        f"/v1/games/{{id}}/roll`. Empty when it is not your turn. {so_far(legal.ACTIONS)}",
    )
    claims = List(
        fields.Integer(),
        "The values that you can send with `claim` or `pass` now, from lowest to highest. Empty "
        "if you can make neither move.",
    )


class OpenDice(Open):
    commitment = String(
        "The SHA-256 hash of the text of `seed`, in hex. Save it before the first roll, so that "
        "you can check later that the seed did not change."
    )
    seed = String(
        "The secret from which all rolls were calculated, as 64 hex digits. Null for everyone "
        "until the game has finished.",
        null=True,
    )


class Game(Open):
    """A game, as the caller is allowed to see it. Every field is always present."""

    id = String("The game's id. It is random and cannot be guessed.")
    status = String(
        f"Whether the game is waiting to start, in play or over. {so_far(get_args(state.Status))}"
    )
    version = Integer(
        "The `seq` of the game's newest event. Send it as `after` to wait for a change, or as "
        "`expected_version` with a move."
    )
    visibility = String(
        "Who can watch the game: anyone who has its id (`unlisted`), anyone at all (`public`), or "
        f"only its players, its host and its API key (`private`). {so_far(get_args(Visibility))}"
    )
    is_test = Boolean(
        "True if the game was created with `test`. Its dice are scripted, so its creator knows "
        "them."
    )
    open_dice = Nested(
        OpenDice,
        "What you need to check that the dice were fair. Null unless the game was created with "
        "`open_dice`, which makes every roll public after the game.",
        null=True,
    )
    start_when_full = Boolean(
        "True if the game starts by itself when `max_players` players are seated."
    )
    starts_at = DateTime(
        "When bots will take the free seats and the game will start. Null except in the lobby of "
        "a quick-play game or of its rematch.",
        null=True,
    )
    join_code = String(
        "The code that players use to join the lobby. Only the players and the host see it, "
        "unless the game is public. Null if the game has no code or has started. Banning a player "
        "replaces the code.",
        null=True,
    )
    settings = Nested(Settings, "The rules and time limits of this game.")
    players = List(fields.Nested(Player), "The players, in seat order.")
    round = Nested(Round, "The current round. Null unless `status` is `playing`.", null=True)
    last_result = Nested(
        Result,
        "How the most recent round ended, or null if no round has ended yet. Bots move during "
        "your request, so one request can end several rounds. The `round_ended` events have all "
        "the results.",
        null=True,
    )
    winner_seats = List(
        fields.Integer(),
        "The seats of the winners. There are several after a tie. Empty until the game ends, and "
        "in an aborted game.",
    )
    finish_reason = String(
        "Why the game ended, or null if it has not. If several reasons apply, you get the first "
        f"in this list.{meanings.FINISH_REASONS}",
        null=True,
    )
    rematch_id = String(
        "The id of this game's rematch. Null until a player asks for one.", null=True
    )
    metadata = Dict(
        None,
        fields.String(),
        "The private `metadata` that the game was created with. Null unless you call with the "
        "host token or the API key.",
        null=True,
    )
    you = Nested(
        You,
        "Your seat, your dice and the moves that you can make. Null unless you call as one of the "
        "players.",
        null=True,
    )
    created_at = DateTime("When the game was created. All times are in UTC.")
    updated_at = DateTime(
        "When the game last changed. Events that do not affect play, such as reactions, do not "
        "count."
    )
    expires_at = DateTime(
        "When the game will be deleted if it has not started. Null unless it is a lobby that was "
        "created with `lobby_seconds`.",
        null=True,
    )
    rematch = Boolean("True if the players are allowed to ask for a rematch after the game.")
    rematch_of = String(
        "The id of the game that this one is a rematch of. Null if it is not a rematch, or if "
        "that was not recorded.",
        null=True,
    )
    labels = Dict(
        None,
        fields.String(),
        "The `labels` that the game was created with. Everyone who can see the game sees them, "
        "and they never change.",
    )
    users_only = Boolean(
        "True if only users of the game's API key can join with the join code. It becomes true "
        "when a user is banned."
    )
    started_at = DateTime(
        "When the game started. Null in the lobby, or if it was not recorded.", null=True
    )
    finished_at = DateTime(
        "When the game ended. Null until then, or if it was not recorded.", null=True
    )
    direction = Integer(
        "The direction of play: 1 if the turn goes to the next higher seat, and -1 if it goes to "
        "the next lower seat. It changes when a player shows the `reverse_roll`."
    )
    ladder = String(
        "The name of the ladder (leaderboard) in which this game is rated, or null if it is "
        "unrated.",
        null=True,
    )


class EventData(Open):
    """The details of an event. `x-fields-by-type` lists each type's fields; `?` means optional."""

    settings = Nested(
        Settings,
        "All of the game's settings. In `game_created` and `settings_changed`.",
        optional=True,
    )
    seat = Integer(
        "The seat of the player that the event is about. In `round_started`, it is the player who "
        "plays first.",
        optional=True,
    )
    name = String("The player's display name. In `player_joined`.", optional=True)
    bot = String(
        "The bot's level, or null for a human player. In `player_joined`.", null=True, optional=True
    )
    reason = String(
        f"Why the player left. In `player_left`.{meanings.LEAVE_REASONS}", optional=True
    )
    seats = List(
        fields.Integer(), "The seats of all the players. In `game_started`.", optional=True
    )
    round_number = Integer("The number of the new round. In `round_started`.", optional=True)
    value = Integer("The value that the player claimed. In `claimed` and `passed`.", optional=True)
    result = Nested(Result, "How the round ended. In `round_ended`.", optional=True)
    winner_seats = List(
        fields.Integer(),
        "The seats of the winners, or an empty list for an aborted game. In `game_finished`.",
        optional=True,
    )
    finish_reason = String(
        "Why the game ended, with the same values as the game's `finish_reason`. In "
        "`game_finished`.",
        optional=True,
    )
    game_id = String("The id of the rematch. In `rematch_created`.", optional=True)
    entropy = String(
        "The `entropy` that the player sent with the roll, or null if they sent none. In `rolled` "
        "and `rerolled`, and only in a game with open dice.",
        null=True,
        optional=True,
    )
    reaction = String(
        f"The reaction that the player sent. In `reacted`. {so_far(get_args(events.Reaction))}",
        optional=True,
    )
    seconds = Integer(
        "How many seconds were added to the turn. In `deadline_extended`.", optional=True
    )
    roll = Nested(Roll, "The dice that the player showed. In `shown`.", optional=True)

    # Not as `oneOf`, with which a generated client would fail on a new type.
    keywords: ClassVar = {
        "x-fields-by-type": {
            kind.type: [
                f"{name}?" if name == "entropy" else name
                for name in kind.__struct_fields__
                if name != "invited"  # It is not shown.
            ]
            for kind in get_args(events.Event)
        }
    }


class Event(Open):
    """An entry in a game's log. It is the same for everyone, and never contains a secret roll."""

    seq = Integer("The event's position in the game's log. It starts at 1 and has no gaps.")
    type = String(f"What happened. Ignore types that you do not know.{meanings.EVENT_TYPES}")
    at = DateTime("When the event happened.")
    data = Nested(EventData, "The details of the event. Its fields depend on `type`.")


class EventPage(Open):
    events = List(fields.Nested(Event), "The events, oldest first.")
    has_more = Boolean(
        "True if there are more events. To get them, send the last `seq` as `after`."
    )


class OpenRoll(Open):
    seq = Integer("The `seq` of the `rolled` or `rerolled` event for this roll.")
    seat = Integer("The seat of the player who rolled.")
    roll = Nested(Roll, "The dice that the player rolled.")


class RollPage(Open):
    rolls = List(fields.Nested(OpenRoll), "The rolls and rerolls of all players, oldest first.")
    has_more = Boolean("True if there are more rolls. To get them, send the last `seq` as `after`.")


class OwnRoll(Open):
    seq = Integer("The `seq` of the `rolled` event for this roll.")
    seat = Integer("Your seat number in this game.")
    roll = Nested(Roll, "The dice that you rolled.")


class OwnRollPage(Open):
    rolls = List(
        fields.Nested(OwnRoll),
        "Your rolls, oldest first, including those that the server made for you after a timeout. "
        "Rerolls are not listed, because you did not see them.",
    )
    has_more = Boolean("True if there are more rolls. To get them, send the last `seq` as `after`.")
    complete = Boolean(
        "False if some of your rolls may be missing, because they were not recorded or because "
        "the seat's user was erased. This is about the whole game, not this page."
    )


class GamePage(Open):
    games = List(fields.Nested(Game), "The games, sorted as the `order` parameter says.")
    next_cursor = String(NEXT_CURSOR, null=True)


class PlayerToken(Open):
    seat = Integer("The seat that this token plays.")
    token = String(
        "The secret token for this seat. Send it as `Authorization: Bearer <token>`. Save it, "
        "because you cannot read it again later. If you took the seat with a user token, this is "
        "that same user token."
    )


class CreatedGame(Open):
    game = Nested(Game, "The new game, as the host sees it.")
    host_token = String(
        "The secret token that manages this game: it can add players, start the game and delete "
        "it. Save it, because you cannot read it again later."
    )
    player_tokens = List(
        fields.Nested(PlayerToken), "One token for each human player in `players`. Bots have none."
    )


class TakenSeat(PlayerToken):
    game = Nested(Game, "The game, as the player in this seat sees it.")


class AddedPlayer(Open):
    game = Nested(Game, "The game, as the host sees it.")
    seat = Integer("The new player's seat number.")
    token = String(
        "The new player's secret token, or null for a bot. Save it, because you cannot read it "
        "again later.",
        null=True,
    )


class SeatedPlayer(Open):
    name = String("The player's display name.")
    bot = String("The bot's level, or null for a human player.", null=True)


class Invitation(Open):
    players = List(fields.Nested(SeatedPlayer), "The players who already have a seat.")
    settings = Nested(
        Settings,
        "The game's rules and time limits. The host can change them until the game starts.",
    )
    is_test = Boolean("True if the dice are scripted, so the host knows them.")
    open_dice = Boolean(
        "True if every roll becomes public after the game. To join such a game, send `open_dice` "
        "as true."
    )
    free_seats = Integer("How many more players can join. 0 if the lobby is full.")
    ladder = String(
        "The name of the ladder (leaderboard) in which the game is rated, or null if it is "
        "unrated.",
        null=True,
    )


class RankedValue(Open):
    value = Integer("The higher die followed by the lower die: a 5 and a 3 make 53.")
    rank = Integer("The value's position in the ranking. The lowest value has rank 1.")
    kind = String(
        f"The group of values that this one belongs to. {so_far(get_args(values.ValueKind))}"
    )
    ways = Integer("How many of the 36 possible rolls of two dice give this value.")
    ways_at_least = Integer(
        "How many of the 36 possible rolls give this value or one that ranks higher."
    )


class Ranking(Open):
    values = List(fields.Nested(RankedValue), "All values, from the lowest rank to the highest.")


class Preset(Open):
    name = String(f"The name to send as `settings.preset`. {so_far(settings.PRESETS)}")
    description = String("A short description of the preset's rules.")
    settings = Nested(PresetSettings, "The settings that the preset applies.")


class PresetList(Open):
    presets = List(fields.Nested(Preset), "All available presets.")


class Health(Open):
    status = String("Always `ok`.")
