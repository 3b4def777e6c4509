"""What callers get back, for the contract. `service.views` builds it, and tests compare the two.

So that installed apps survive our growth, every object allows more properties, and a value
that may grow is a described string, never an enum.
"""

from collections.abc import Iterable
from typing import Any, get_args

from marshmallow import INCLUDE, Schema, fields

from mia_api.rules import events, leaving, legal, settings, state, values
from mia_api.store.room import Visibility
from mia_api.web.schemas.settings import as_answered


class Open(Schema):
    class Meta:
        unknown = INCLUDE


def _field(description: str, *, null: bool = False, optional: bool = False) -> dict[str, Any]:
    return {"required": not optional, "allow_none": null, "metadata": {"description": description}}


def _so_far(names: Iterable[str]) -> str:
    return f"One of {', '.join(f'`{name}`' for name in names)}; more may come."


Settings = Open.from_dict(as_answered(), name="Settings")
PresetSettings = Open.from_dict(
    as_answered(tuple(settings.PRESETS["classic"].settings)), name="PresetSettings"
)


class Player(Open):
    seat = fields.Integer(**_field("From 1, in order of arrival. Not an index into `players`."))
    name = fields.String(**_field("Two players may share one."))
    bot = fields.String(
        **_field(f"Null for a person. {_so_far(get_args(state.BotLevel))}", null=True)
    )
    status = fields.String(**_field(_so_far(get_args(state.PlayerStatus))))
    lives = fields.Integer(**_field("Null when the game is for points.", null=True))
    penalties = fields.Integer(**_field("The sum of what lost rounds have cost, each in full."))
    external_id = fields.String(**_field("Shown only to the host and the key.", null=True))


class Roll(Open):
    dice = fields.List(fields.Integer(), **_field("The higher die, then the lower."))
    value = fields.Integer(**_field("53 for a 5 and a 3. 21 is Mia."))


class Claim(Open):
    seat = fields.Integer(**_field("Who answers for the dice."))
    value = fields.Integer(**_field("What they say the dice are worth, at least."))
    kind = fields.String(**_field(f"What lay behind it. {_so_far(get_args(state.ClaimKind))}"))


class Round(Open):
    number = fields.Integer(**_field("From 1, void rounds included."))
    first_seq = fields.Integer(**_field("The `seq` of its `round_started` event."))
    turn_seat = fields.Integer(**_field("Whose turn it is."))
    rolled = fields.Boolean(**_field("That player has rolled, and owes a claim."))
    deadline = fields.DateTime(**_field("When their time runs out, with a clock.", null=True))
    claim = fields.Nested(Claim, **_field("The standing claim.", null=True))
    previous_claim = fields.Nested(Claim, **_field("The one before it.", null=True))


class Result(Open):
    round_number = fields.Integer(**_field("The round that ended."))
    kind = fields.String(**_field(_so_far(get_args(state.ResultKind))))
    claim = fields.Nested(Claim, **_field("Null if a void round had none.", null=True))
    challenger_seat = fields.Integer(**_field("Who lifted the cup.", null=True))
    roll = fields.Nested(Roll, **_field("The dice, if the cup was lifted.", null=True))
    loser_seat = fields.Integer(**_field("Null if the round was void.", null=True))
    penalty = fields.Integer(**_field("What it cost the loser."))


class You(Open):
    """With `actions` and `claims`, a client can play every variant without knowing a rule."""

    seat = fields.Integer(**_field("Your seat."))
    roll = fields.Nested(Roll, **_field("The dice in the cup, if you looked at them.", null=True))
    actions = fields.List(
        fields.String(),
        **_field(f"The moves that would succeed now, by their routes. {_so_far(legal.ACTIONS)}"),
    )
    claims = fields.List(
        fields.Integer(), **_field("What `claim` or `pass` would take now, low to high.")
    )


class Game(Open):
    """A game as the caller may see it. Every key is always present."""

    id = fields.String(**_field("Unguessable."))
    status = fields.String(**_field(_so_far(get_args(state.Status))))
    version = fields.Integer(**_field("The `seq` of the newest event."))
    visibility = fields.String(**_field(_so_far(get_args(Visibility))))
    is_test = fields.Boolean(**_field("The dice are scripted, and the game's creator knows them."))
    join_code = fields.String(
        **_field("In a joinable lobby: for those in the game, and all if it is public.", null=True)
    )
    settings = fields.Nested(Settings, **_field("The rules of this table."))
    players = fields.List(fields.Nested(Player), **_field("In seat order."))
    round = fields.Nested(Round, **_field("Null unless playing.", null=True))
    last_result = fields.Nested(Result, **_field("The events hold earlier ones.", null=True))
    winner_seats = fields.List(fields.Integer(), **_field("Empty until the end. Ties share."))
    rematch_id = fields.String(**_field("The next game, once somebody asks for it.", null=True))
    metadata = fields.Dict(
        values=fields.String(), **_field("Shown only to the host and the key.", null=True)
    )
    you = fields.Nested(You, **_field("Null unless the caller is a player.", null=True))
    created_at = fields.DateTime(**_field("In UTC, as all times are."))
    updated_at = fields.DateTime(**_field("The time of the newest event."))


def _in(types: str, *, null: bool = False) -> dict[str, Any]:
    return _field(f"In {types}", null=null, optional=True)


class EventData(Open):
    """The fields that the event's type uses; the others are left out."""

    settings = fields.Nested(Settings, **_in("`game_created` and `settings_changed`."))
    seat = fields.Integer(**_in("every event about one player; the opener in `round_started`."))
    name = fields.String(**_in("`player_joined`."))
    bot = fields.String(**_in("`player_joined`: the level, or null for a person.", null=True))
    reason = fields.String(**_in(f"`player_left`. {_so_far(get_args(leaving.LeaveReason))}"))
    seats = fields.List(fields.Integer(), **_in("`game_started`."))
    round_number = fields.Integer(**_in("`round_started`."))
    value = fields.Integer(**_in("`claimed` and `passed`."))
    result = fields.Nested(Result, **_in("`round_ended`."))
    winner_seats = fields.List(fields.Integer(), **_in("`game_finished`."))
    game_id = fields.String(**_in("`rematch_created`."))


class Event(Open):
    """The same for every viewer, and never a roll that was not lifted."""

    seq = fields.Integer(**_field("From 1, with no gaps."))
    type = fields.String(**_field(_so_far(get_args(events.EventType))))
    at = fields.DateTime(**_field("When it happened."))
    data = fields.Nested(EventData, **_field("What happened."))


class EventPage(Open):
    events = fields.List(fields.Nested(Event), **_field("Oldest first."))
    has_more = fields.Boolean(**_field("There are later events than these."))


class GamePage(Open):
    games = fields.List(fields.Nested(Game), **_field("Newest first."))
    next_cursor = fields.String(**_field("Null on the last page.", null=True))


class PlayerToken(Open):
    seat = fields.Integer(**_field("The seat that the token plays."))
    token = fields.String(**_field("Shown only this once."))


class CreatedGame(Open):
    game = fields.Nested(Game, **_field("As the host sees it."))
    host_token = fields.String(**_field("Shown only this once."))
    player_tokens = fields.List(fields.Nested(PlayerToken), **_field("For people, not bots."))


class TakenSeat(PlayerToken):
    game = fields.Nested(Game, **_field("As that player sees it."))


class AddedPlayer(Open):
    game = fields.Nested(Game, **_field("As the host sees it."))
    seat = fields.Integer(**_field("The new player's seat."))
    token = fields.String(**_field("Shown only this once. Null for a bot.", null=True))


class RankedValue(Open):
    value = fields.Integer(**_field("The higher die, then the lower."))
    rank = fields.Integer(**_field("From 1 for the lowest."))
    kind = fields.String(**_field(_so_far(get_args(values.ValueKind))))
    ways = fields.Integer(**_field("How many of the 36 throws make it."))
    ways_at_least = fields.Integer(**_field("How many make it or a higher one."))


class Ranking(Open):
    values = fields.List(fields.Nested(RankedValue), **_field("Low to high."))


class Preset(Open):
    name = fields.String(**_field(_so_far(settings.PRESETS)))
    description = fields.String(**_field("In a sentence or two."))
    settings = fields.Nested(PresetSettings, **_field("What it sets."))


class PresetList(Open):
    presets = fields.List(fields.Nested(Preset), **_field("All of them."))


class Health(Open):
    status = fields.String(**_field("`ok`."))


class FieldError(Open):
    detail = fields.String(**_field("What is wrong with it."))
    pointer = fields.String(**_field("Where in the body, as `#/settings/lives`.", optional=True))
    parameter = fields.String(**_field("Which query parameter or header.", optional=True))


class Problem(Open):
    """An error, as in RFC 9457. Branch on `code`; `detail` is for people, and may change."""

    type = fields.String(**_field("The path of a page that explains the code."))
    title = fields.String(**_field("The same for every problem with this code."))
    status = fields.Integer(**_field("The HTTP status."))
    detail = fields.String(**_field("What was wrong, and what to do."))
    code = fields.String(**_field("Each response lists its codes; more may come."))
    reason = fields.String(
        **_field(f"With `action_not_allowed`. {_so_far(get_args(legal.Reason))}", optional=True)
    )
    errors = fields.List(
        fields.Nested(FieldError), **_field("With `validation_failed`.", optional=True)
    )


class ProblemType(Open):
    code = fields.String(**_field("As in a problem."))
    status = fields.Integer(**_field("The HTTP status that it comes with."))
    title = fields.String(**_field("As in a problem."))
    description = fields.String(**_field("When it happens."))


class ProblemTypeList(Open):
    problems = fields.List(fields.Nested(ProblemType), **_field("All of them."))


class WebhookData(Open):
    game = fields.Nested(Game, **_field("As the host saw it then. `version` tells the newest."))
    seat = fields.Integer(**_field("Who must act, in `turn_started`.", null=True))


class Webhook(Open):
    type = fields.String(**_field(_so_far(("game_started", "turn_started", "game_finished"))))
    timestamp = fields.DateTime(**_field("When it happened."))
    data = fields.Nested(WebhookData, **_field("What happened."))
