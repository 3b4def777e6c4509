"""The settings, described once for requests and answers."""

from typing import Any, ClassVar, get_args

from marshmallow import ValidationError, fields

from mia_api.rules.settings import (
    MOST_PLAYERS,
    OF_THE_TABLE,
    PRESETS,
    SAME_ROLL,
    BlindPass,
    FirstPlayer,
    GameEnds,
    NextOpener,
    Scoring,
    Settings,
    ShowMia,
)
from mia_api.web.faults import Fault, Invalid
from mia_api.web.schemas.fields import Choice, Closed, PartyRoll, Switch, Whole, name_the_default


class SettingsChange(Closed):
    """Any of the settings. `preset` is applied first, and the others override it."""

    DEFAULTS: ClassVar[dict[str, Any]] = {}  # those that differ from a game's own

    preset = Choice(
        "PresetName", PRESETS, f"Sets all but {', '.join(f'`{name}`' for name in OF_THE_TABLE)}."
    )
    lives = Whole(1, 20, "What each player starts with.")
    little_mia = Switch("31 ranks between 66 and Mia.")
    blind_pass = Choice(
        "BlindPass",
        get_args(BlindPass),
        "Whether the cup may be passed on unseen, and with what claim: `off`, "
        "`higher` or `same_or_higher`.",
    )
    blind_reroll = Switch("After looking, a player may roll once more, unseen.")
    equal_claims = Switch("A player who rolled may claim the standing value.")
    allow_concede = Switch("A claim of Mia can be conceded, for one life.")
    mia_challenger_loses = Whole(1, 3, "The cost of challenging a real Mia.")
    mia_liar_loses = Whole(1, 3, "The cost of a false Mia that is challenged.")
    scoring = Choice(
        "Scoring",
        get_args(Scoring),
        "`lives`: the last one in wins. `points`: nobody is put out, and after "
        "`rounds` rounds the fewest penalties win.",
    )
    rounds = Whole(1, 200, "How many rounds a game for `points` lasts.")
    first_player = Choice("FirstPlayer", get_args(FirstPlayer), "`first_seat` or `random`.")
    max_players = Whole(2, MOST_PLAYERS, "Not below the number seated.")
    turn_seconds = Whole(0, 604_800, "The time for a whole turn, or 0 for no clock.")
    next_opener = Choice(
        "NextOpener",
        get_args(NextOpener),
        "Who opens the next round: its `loser`, the `winner`, the `challenger` or conceder, or "
        "the seat `after_loser`.",
    )
    game_ends = Choice(
        "GameEnds",
        get_args(GameEnds),
        "A game for lives ends with the `last_player_in`, or with the `first_player_out`, when "
        "the most lives win.",
    )
    equal_mia = Switch("A player who rolled may answer Mia with Mia.")
    reversed_pairs = Switch("11 is the highest pair, and 66 the lowest.")
    away_seconds = Whole(
        0, 3600, "Tracks who is there, and ends an absent player's turn after this long. 0 is off."
    )
    max_timeouts = Whole(1, 10, "How many timeouts in a row remove a player.")
    remind_seconds = Whole(
        0,
        604_800,
        "This long before a turn's own deadline, the feed gets `turn_expiring`. 0 is off.",
    )
    reactions = Switch("Players may send reactions.")
    show_mia = Choice(
        "ShowMia",
        get_args(ShowMia),
        "Whether a Mia may be shown, and who then pays: `off`, the `next_player`, who loses "
        "`mia_challenger_loses`, or `all_others`, who lose one each.",
    )
    toast_roll = PartyRoll("Showing this roll, often 32, ends the round with no loser. 0 is off.")
    reverse_roll = PartyRoll(
        "Showing this roll, often 31, turns the direction of play. It cannot be `toast_roll`. "
        "0 is off."
    )

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        for name, default in (Settings().by_name() | self.DEFAULTS).items():
            if name in self.fields:  # not filled in: a change keeps the rest
                name_the_default(self.fields[name], default)

    def make(self, given: dict[str, Any]) -> dict[str, Any]:
        if given.get("toast_roll") and given["toast_roll"] == given.get("reverse_roll"):
            raise ValidationError({"reverse_roll": [Fault("other", SAME_ROLL)]})
        return given


class QuickSettings(SettingsChange):
    """The settings of a quick game. `seats` takes the place of `max_players`."""

    DEFAULTS: ClassVar = {"turn_seconds": 60, "first_player": "random"}

    turn_seconds = Whole(1, 604_800, "The time for a whole turn. Among strangers there is a clock.")

    class Meta:
        exclude = ("max_players",)


def read_changes(given: object) -> dict[str, Any]:
    """Check settings that come from outside a request, as the arena's do."""
    try:
        changes: dict[str, Any] = SettingsChange().load(given)
    except ValidationError as error:
        raise Invalid(error.messages, in_body=True) from None
    return changes


def make_answer_fields(names: tuple[str, ...] = Settings.__match_args__) -> dict[str, Any]:
    """These settings as an answer has them: all present, and free to grow."""
    kinds = {
        Whole: fields.Integer,
        PartyRoll: fields.Integer,
        Switch: fields.Boolean,
        Choice: fields.String,
    }
    asked: dict[str, Any] = SettingsChange().fields
    return {
        name: kinds[type(asked[name])](required=True, metadata=asked[name].metadata)
        for name in names
    }
