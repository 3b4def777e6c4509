"""What callers get back. `games.views` builds it."""

from typing import Any, get_args

from marshmallow import fields

from mia_api.games.room import Visibility
from mia_api.rules import events, legal, settings, state, values
from mia_api.web.schemas.answer_fields import Open, described, so_far
from mia_api.web.schemas.settings import as_answered

Settings = Open.from_dict(as_answered(), name="Settings")
PresetSettings = Open.from_dict(
    as_answered(tuple(settings.PRESETS["classic"].settings)), name="PresetSettings"
)


class Player(Open):
    seat = fields.Integer(**described("From 1, in order of arrival. Not an index into `players`."))
    name = fields.String(**described("Two players may share one."))
    bot = fields.String(
        **described(f"Null for a person. {so_far(get_args(events.BotLevel))}", null=True)
    )
    status = fields.String(**described(so_far(get_args(state.PlayerStatus))))
    lives = fields.Integer(**described("Null when the game is for points.", null=True))
    penalties = fields.Integer(**described("The sum of what lost rounds have cost, each in full."))
    timeouts = fields.Integer(
        **described("In a row; the third removes them. Null in what 1.0.0 sent.", null=True)
    )
    place = fields.Integer(**described("1 for the winners. Null until it is decided.", null=True))
    out_reason = fields.String(
        **described(f"Null unless they went out. {so_far(get_args(state.OutReason))}", null=True)
    )
    external_id = fields.String(**described("Shown only to the host and the key.", null=True))


class Roll(Open):
    dice = fields.List(fields.Integer(), **described("The higher die, then the lower."))
    value = fields.Integer(**described("53 for a 5 and a 3. 21 is Mia."))


class Claim(Open):
    seat = fields.Integer(**described("Who answers for the dice."))
    value = fields.Integer(**described("What they say the dice are worth, at least."))
    kind = fields.String(**described(f"What lay behind it. {so_far(get_args(events.ClaimKind))}"))


class Round(Open):
    number = fields.Integer(**described("From 1, void rounds included."))
    first_seq = fields.Integer(**described("The `seq` of its `round_started` event."))
    turn_seat = fields.Integer(**described("Whose turn it is."))
    rolled = fields.Boolean(**described("That player has rolled, and owes a claim."))
    deadline = fields.DateTime(**described("When their time runs out, with a clock.", null=True))
    claim = fields.Nested(Claim, **described("The standing claim.", null=True))
    previous_claim = fields.Nested(Claim, **described("The one before it.", null=True))


class Result(Open):
    round_number = fields.Integer(**described("The round that ended."))
    kind = fields.String(**described(so_far(get_args(events.ResultKind))))
    claim = fields.Nested(Claim, **described("Null if a void round had none.", null=True))
    challenger_seat = fields.Integer(**described("Who lifted the cup.", null=True))
    roll = fields.Nested(Roll, **described("The dice, if the cup was lifted.", null=True))
    loser_seat = fields.Integer(**described("Null if the round was void.", null=True))
    penalty = fields.Integer(**described("What it cost the loser."))


class You(Open):
    """With `actions` and `claims`, a client can play every variant without knowing a rule."""

    seat = fields.Integer(**described("Your seat."))
    roll = fields.Nested(
        Roll, **described("The dice in the cup, if you looked at them.", null=True)
    )
    actions = fields.List(
        fields.String(),
        **described(f"The moves that would succeed now, by their routes. {so_far(legal.ACTIONS)}"),
    )
    claims = fields.List(
        fields.Integer(), **described("What `claim` or `pass` would take now, low to high.")
    )


class OpenDice(Open):
    commitment = fields.String(**described("The SHA-256 of the seed's text, in hex."))
    seed = fields.String(**described("Null until the game has finished.", null=True))


class Game(Open):
    """A game as the caller may see it. Every key is always present."""

    id = fields.String(**described("Unguessable."))
    status = fields.String(**described(so_far(get_args(state.Status))))
    version = fields.Integer(**described("The `seq` of the newest event."))
    visibility = fields.String(**described(so_far(get_args(Visibility))))
    is_test = fields.Boolean(
        **described("The dice are scripted, and the game's creator knows them.")
    )
    open_dice = fields.Nested(
        OpenDice, **described("If every roll is shown after the game.", null=True)
    )
    start_when_full = fields.Boolean(**described("It starts when `max_players` are seated."))
    starts_at = fields.DateTime(
        **described("In a quick game's lobby: when bots take the free seats.", null=True)
    )
    join_code = fields.String(
        **described(
            "In a joinable lobby: for those in the game, and all if it is public.", null=True
        )
    )
    settings = fields.Nested(Settings, **described("The rules of this table."))
    players = fields.List(fields.Nested(Player), **described("In seat order."))
    round = fields.Nested(Round, **described("Null unless playing.", null=True))
    last_result = fields.Nested(Result, **described("The events hold earlier ones.", null=True))
    winner_seats = fields.List(fields.Integer(), **described("Empty until the end. Ties share."))
    finish_reason = fields.String(
        **described(f"Null until the end. {so_far(get_args(events.FinishReason))}", null=True)
    )
    rematch_id = fields.String(**described("The next game, once somebody asks for it.", null=True))
    metadata = fields.Dict(
        values=fields.String(), **described("Shown only to the host and the key.", null=True)
    )
    you = fields.Nested(You, **described("Null unless the caller is a player.", null=True))
    created_at = fields.DateTime(**described("In UTC, as all times are."))
    updated_at = fields.DateTime(**described("The time of the newest event."))


def _in(types: str, *, null: bool = False) -> dict[str, Any]:
    return described(f"In {types}", null=null, optional=True)


class EventData(Open):
    """The fields that the event's type uses; the others are left out."""

    settings = fields.Nested(Settings, **_in("`game_created` and `settings_changed`."))
    seat = fields.Integer(**_in("every event about one player; the opener in `round_started`."))
    name = fields.String(**_in("`player_joined`."))
    bot = fields.String(**_in("`player_joined`: the level, or null for a person.", null=True))
    reason = fields.String(**_in(f"`player_left`. {so_far(get_args(events.LeaveReason))}"))
    seats = fields.List(fields.Integer(), **_in("`game_started`."))
    round_number = fields.Integer(**_in("`round_started`."))
    value = fields.Integer(**_in("`claimed` and `passed`."))
    result = fields.Nested(Result, **_in("`round_ended`."))
    winner_seats = fields.List(fields.Integer(), **_in("`game_finished`."))
    finish_reason = fields.String(**_in("`game_finished`, unless 1.0.0 logged it."))
    game_id = fields.String(**_in("`rematch_created`."))
    entropy = fields.String(**_in("`rolled` and `rerolled`, with open dice: as sent.", null=True))


class Event(Open):
    """The same for every viewer, and never a roll that was not lifted."""

    seq = fields.Integer(**described("From 1, with no gaps."))
    type = fields.String(**described(so_far(events.EVENT_TYPES)))
    at = fields.DateTime(**described("When it happened."))
    data = fields.Nested(EventData, **described("What happened."))


class EventPage(Open):
    events = fields.List(fields.Nested(Event), **described("Oldest first."))
    has_more = fields.Boolean(**described("There are later events than these."))


class OpenRoll(Open):
    seq = fields.Integer(**described("Of its `rolled` or `rerolled` event."))
    seat = fields.Integer(**described("Who rolled."))
    roll = fields.Nested(Roll, **described("What they got."))


class RollPage(Open):
    rolls = fields.List(fields.Nested(OpenRoll), **described("Oldest first."))
    has_more = fields.Boolean(**described("There are later rolls than these."))


class GamePage(Open):
    games = fields.List(fields.Nested(Game), **described("Newest first."))
    next_cursor = fields.String(**described("Null on the last page.", null=True))


class PlayerToken(Open):
    seat = fields.Integer(**described("The seat that the token plays."))
    token = fields.String(**described("Shown only this once."))


class CreatedGame(Open):
    game = fields.Nested(Game, **described("As the host sees it."))
    host_token = fields.String(**described("Shown only this once."))
    player_tokens = fields.List(fields.Nested(PlayerToken), **described("For people, not bots."))


class TakenSeat(PlayerToken):
    game = fields.Nested(Game, **described("As that player sees it."))


class AddedPlayer(Open):
    game = fields.Nested(Game, **described("As the host sees it."))
    seat = fields.Integer(**described("The new player's seat."))
    token = fields.String(**described("Shown only this once. Null for a bot.", null=True))


class SeatedPlayer(Open):
    name = fields.String(**described("As in the game."))
    bot = fields.String(**described("The level, or null for a person.", null=True))


class Invitation(Open):
    players = fields.List(fields.Nested(SeatedPlayer), **described("Who is there already."))
    settings = fields.Nested(Settings, **described("The host can change them until the start."))
    is_test = fields.Boolean(**described("The dice are scripted, and the host knows them."))
    open_dice = fields.Boolean(**described("Every roll is shown once the game is over."))
    free_seats = fields.Integer(**described("0 if it is full."))


class RankedValue(Open):
    value = fields.Integer(**described("The higher die, then the lower."))
    rank = fields.Integer(**described("From 1 for the lowest."))
    kind = fields.String(**described(so_far(get_args(values.ValueKind))))
    ways = fields.Integer(**described("How many of the 36 throws make it."))
    ways_at_least = fields.Integer(**described("How many make it or a higher one."))


class Ranking(Open):
    values = fields.List(fields.Nested(RankedValue), **described("Low to high."))


class Preset(Open):
    name = fields.String(**described(so_far(settings.PRESETS)))
    description = fields.String(**described("In a sentence or two."))
    settings = fields.Nested(PresetSettings, **described("What it sets."))


class PresetList(Open):
    presets = fields.List(fields.Nested(Preset), **described("All of them."))


class Health(Open):
    status = fields.String(**described("`ok`."))
