"""What callers get back. `games.views` builds it."""

from typing import ClassVar, get_args

from marshmallow import fields

from mia_api.games.room import Visibility
from mia_api.rules import events, legal, settings, state, values
from mia_api.web.schemas.answer_fields import (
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
    seat = Integer("From 1, in order of arrival. Not an index into `players`.")
    name = String("Two players may share one.")
    bot = String(f"Null for a person. {so_far(get_args(events.BotLevel))}", null=True)
    status = String(so_far(get_args(state.PlayerStatus)))
    lives = Integer("Null when the game is for points.", null=True)
    penalties = Integer("The sum of what lost rounds have cost, each in full.")
    timeouts = Integer("In a row, up to `max_timeouts`. Null if it was not recorded.", null=True)
    place = Integer("1 for the winners. Null until it is decided, and if aborted.", null=True)
    out_reason = String(
        f"Null unless they went out. {so_far(get_args(state.OutReason))}", null=True
    )
    external_id = String("Shown only to the host and the key.", null=True)
    invited = Boolean("They hold the seat, but have not accepted yet.")
    away = Boolean(
        "Null without `away_seconds`, for a bot, while invited, when out, and after the end.",
        null=True,
    )
    public_id = String("From a user's profile, for every watcher to see.", null=True)
    rating = Integer("A person's in the game's `ladder`, as at the start.", null=True)
    rating_change = Integer("Null until the end, and if it has not counted for them.", null=True)


class Roll(Open):
    dice = List(fields.Integer(), "The higher die, then the lower.")
    value = Integer("53 for a 5 and a 3. 21 is Mia.")


class Claim(Open):
    seat = Integer("Who answers for the dice.")
    value = Integer("What they say the dice are worth, at least.")
    kind = String(f"What lay behind it. {so_far(get_args(events.ClaimKind))}")


class Round(Open):
    number = Integer("From 1, void rounds included.")
    first_seq = Integer("The `seq` of its `round_started` event.")
    turn_seat = Integer("Whose turn it is.")
    rolled = Boolean("That player has rolled, and owes a claim.")
    deadline = DateTime(
        "When their time runs out, by the clock or because they are away.", null=True
    )
    claim = Nested(Claim, "The standing claim.", null=True)
    previous_claim = Nested(Claim, "The one before it.", null=True)
    claim_has_dice = Boolean("False from a reverse until the next claim, and otherwise true.")


class Result(Open):
    round_number = Integer("The round that ended.")
    kind = String(so_far(get_args(events.ResultKind)))
    claim = Nested(
        Claim, "The standing claim. A void round or a show may have had none.", null=True
    )
    challenger_seat = Integer("Who challenged.", null=True)
    roll = Nested(
        Roll, "The dice, if they were lifted. In a show they are not the claim's.", null=True
    )
    loser_seat = Integer("Null unless there is just one loser.", null=True)
    penalty = Integer("What it cost each loser.")
    by_clock = Boolean("The clock made the challenge. Null if not recorded.", null=True)
    loser_seats = List(fields.Integer(), "In seat order. Empty for a void round or a toast.")
    shown_seat = Integer("Who ended the round by showing their dice.", null=True)


class You(Open):
    """With `actions` and `claims`, a client can play every variant without knowing a rule."""

    seat = Integer("Your seat.")
    roll = Nested(Roll, "The dice in the cup, if you looked at them.", null=True)
    actions = List(
        fields.String(),
        f"The moves that would succeed now, by their routes. {so_far(legal.ACTIONS)}",
    )
    claims = List(fields.Integer(), "What `claim` or `pass` would take now, low to high.")


class OpenDice(Open):
    commitment = String("The SHA-256 of the seed's text, in hex.")
    seed = String("Null until the game has finished.", null=True)


class Game(Open):
    """A game as the caller may see it. Every key is always present."""

    id = String("Unguessable.")
    status = String(so_far(get_args(state.Status)))
    version = Integer("The `seq` of the newest event.")
    visibility = String(so_far(get_args(Visibility)))
    is_test = Boolean("The dice are scripted, and the game's creator knows them.")
    open_dice = Nested(OpenDice, "If every roll is shown after the game.", null=True)
    start_when_full = Boolean("It starts when `max_players` are seated.")
    starts_at = DateTime("In a quick game's lobby: when bots take the free seats.", null=True)
    join_code = String(
        "In a joinable lobby: for those in the game, and all if it is public.", null=True
    )
    settings = Nested(Settings, "The rules of this table.")
    players = List(fields.Nested(Player), "In seat order.")
    round = Nested(Round, "Null unless playing.", null=True)
    last_result = Nested(Result, "The events hold earlier ones.", null=True)
    winner_seats = List(fields.Integer(), "Empty until the end, and if aborted. Ties share.")
    finish_reason = String(
        f"Null until the end. {so_far(get_args(events.FinishReason))}", null=True
    )
    rematch_id = String("The next game, once somebody asks for it.", null=True)
    metadata = Dict(None, fields.String(), "Shown only to the host and the key.", null=True)
    you = Nested(You, "Null unless the caller is a player.", null=True)
    created_at = DateTime("In UTC, as all times are.")
    updated_at = DateTime("The time of the newest event that is not an aside.")
    expires_at = DateTime("With `lobby_seconds`: when it is deleted, unless it starts.", null=True)
    rematch = Boolean("Its players may ask for a rematch.")
    rematch_of = String("The game that this is the rematch of, if it is known.", null=True)
    labels = Dict(None, fields.String(), "As the game was made or asked for.")
    users_only = Boolean("Only the key's users can join by its code. Banning a user sets it.")
    started_at = DateTime("Null in the lobby, or if it was not recorded.", null=True)
    finished_at = DateTime("Null until the end, or if it was not recorded.", null=True)
    direction = Integer("1 while play goes up the seats, and -1 while a reverse has turned it.")
    ladder = String("Null unless the game is rated.", null=True)


class EventData(Open):
    """The fields that the event's type uses, as in `x-fields-by-type`, where `?` means optional."""

    settings = Nested(Settings, "In `game_created` and `settings_changed`.", optional=True)
    seat = Integer("In every event about one player; the opener in `round_started`.", optional=True)
    name = String("In `player_joined`.", optional=True)
    bot = String("In `player_joined`: the level, or null for a person.", null=True, optional=True)
    reason = String(f"In `player_left`. {so_far(get_args(events.LobbyLeaveReason))}", optional=True)
    seats = List(fields.Integer(), "In `game_started`.", optional=True)
    round_number = Integer("In `round_started`.", optional=True)
    value = Integer("In `claimed` and `passed`.", optional=True)
    result = Nested(Result, "In `round_ended`.", optional=True)
    winner_seats = List(fields.Integer(), "In `game_finished`.", optional=True)
    finish_reason = String("In `game_finished`.", optional=True)
    game_id = String("In `rematch_created`.", optional=True)
    entropy = String(
        "In `rolled` and `rerolled`, with open dice: as sent.", null=True, optional=True
    )
    reaction = String(f"In `reacted`. {so_far(get_args(events.Reaction))}", optional=True)
    seconds = Integer("In `deadline_extended`: how many were added.", optional=True)
    roll = Nested(Roll, "In `shown`.", optional=True)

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
    """The same for every viewer, and never a roll that was not lifted."""

    seq = Integer("From 1, with no gaps.")
    type = String(so_far(events.EVENT_TYPES))
    at = DateTime("When it happened.")
    data = Nested(EventData, "What happened.")


class EventPage(Open):
    events = List(fields.Nested(Event), "Oldest first.")
    has_more = Boolean("There are later events than these.")


class OpenRoll(Open):
    seq = Integer("Of its `rolled` or `rerolled` event.")
    seat = Integer("Who rolled.")
    roll = Nested(Roll, "What they got.")


class RollPage(Open):
    rolls = List(fields.Nested(OpenRoll), "Oldest first.")
    has_more = Boolean("There are later rolls than these.")


class OwnRoll(Open):
    seq = Integer("Of its `rolled` event.")
    seat = Integer("Your seat.")
    roll = Nested(Roll, "What you got.")


class OwnRollPage(Open):
    rolls = List(fields.Nested(OwnRoll), "Oldest first.")
    has_more = Boolean("There are later rolls than these.")
    complete = Boolean(
        "False if rolls may be missing from all the pages: the game started before the service "
        "stored them, or the seat's user was erased."
    )


class GamePage(Open):
    games = List(fields.Nested(Game), "In the `order` that was asked for.")
    next_cursor = String("Null on the last page.", null=True)


class PlayerToken(Open):
    seat = Integer("The seat that the token plays.")
    token = String("Shown only this once.")


class CreatedGame(Open):
    game = Nested(Game, "As the host sees it.")
    host_token = String("Shown only this once.")
    player_tokens = List(fields.Nested(PlayerToken), "For people, not bots.")


class TakenSeat(PlayerToken):
    game = Nested(Game, "As that player sees it.")


class AddedPlayer(Open):
    game = Nested(Game, "As the host sees it.")
    seat = Integer("The new player's seat.")
    token = String("Shown only this once. Null for a bot.", null=True)


class SeatedPlayer(Open):
    name = String("As in the game.")
    bot = String("The level, or null for a person.", null=True)


class Invitation(Open):
    players = List(fields.Nested(SeatedPlayer), "Who is there already.")
    settings = Nested(Settings, "The host can change them until the start.")
    is_test = Boolean("The dice are scripted, and the host knows them.")
    open_dice = Boolean("Every roll is shown once the game is over.")
    free_seats = Integer("0 if it is full.")
    ladder = String("Null unless the game is rated.", null=True)


class RankedValue(Open):
    value = Integer("The higher die, then the lower.")
    rank = Integer("From 1 for the lowest.")
    kind = String(so_far(get_args(values.ValueKind)))
    ways = Integer("How many of the 36 throws make it.")
    ways_at_least = Integer("How many make it or a higher one.")


class Ranking(Open):
    values = List(fields.Nested(RankedValue), "Low to high.")


class Preset(Open):
    name = String(so_far(settings.PRESETS))
    description = String("In a sentence or two.")
    settings = Nested(PresetSettings, "What it sets.")


class PresetList(Open):
    presets = List(fields.Nested(Preset), "All of them.")


class Health(Open):
    status = String("`ok`.")
