"""The settings, described once for requests and answers."""

from typing import Any, ClassVar, get_args

from marshmallow import ValidationError, fields

from mia_api.rules.legal import MOST_EQUAL_CLAIMS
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

_AT_A_TIMEOUT = (
    "When time runs out, the server plays the turn: it challenges if it can, and otherwise makes "
    "the lowest allowed claim, rolling first if needed."
)


class SettingsChange(Closed):
    """The game's rules and time limits. Send only the settings that you want to change."""

    DEFAULTS: ClassVar[dict[str, Any]] = {}  # those that differ from a game's own

    preset = Choice(
        "PresetName",
        PRESETS,
        "A named set of rules: see `GET /v1/presets`. Other settings in the same request override "
        f"it. It sets every setting except {', '.join(f'`{name}`' for name in OF_THE_TABLE)}.",
    )
    lives = Whole(
        1, 20, "How many lives each player starts with. It has no effect in a game for points."
    )
    little_mia = Switch(
        "If true, 31 (Little Mia) ranks between the highest pair and Mia, and 32 becomes the "
        "lowest value. Little Mia has no special cost."
    )
    blind_pass = Choice(
        "BlindPass",
        get_args(BlindPass),
        "Whether a player who faces a claim other than Mia can pass the cup on without rolling or "
        "looking. They make a claim of their own, and become responsible for the dice. With `off` "
        "nobody can pass. With `higher` the new claim must be higher. With `same_or_higher` it "
        "can also be the same, but no player can claim the same value twice for the same dice. "
        "`equal_claims` does not apply to a pass.",
    )
    blind_reroll = Switch(
        "If true, a player who has rolled can roll once more without looking, and must then claim."
    )
    equal_claims = Switch(
        "If true, a player who has rolled can repeat the current claim, even Mia, instead of "
        f"beating it. One value can be claimed in this way at most {MOST_EQUAL_CLAIMS} times in a "
        "round, counting its first claim."
    )
    allow_concede = Switch(
        "If true, a player who faces a claim of Mia can concede. They lose one life, and the dice "
        "stay secret."
    )
    mia_challenger_loses = Whole(
        1,
        3,
        "How many lives a player loses for challenging a claim of Mia that is true. If the claim "
        "was lower and the dice happen to be Mia, they lose only one.",
    )
    mia_liar_loses = Whole(
        1, 3, "How many lives a player loses when their false claim of Mia is challenged."
    )
    scoring = Choice(
        "Scoring",
        get_args(Scoring),
        "How the game is won. With `lives`, a player who has no lives left is out, and the last "
        "player in wins. With `points`, players get penalty points instead of losing lives, and "
        "nobody is eliminated. After `rounds` rounds, those with the fewest penalty points share "
        "the win.",
    )
    rounds = Whole(
        1,
        200,
        "How many rounds the game lasts if `scoring` is `points`. Void rounds, which end because "
        "a player left, do not count.",
    )
    first_player = Choice(
        "FirstPlayer",
        get_args(FirstPlayer),
        "Who plays first in the first round, which is an advantage. With `first_seat`, it is the "
        "player in the lowest seat. With `random`, the server picks a player.",
    )
    max_players = Whole(
        2,
        MOST_PLAYERS,
        "The maximum number of players. It cannot be less than the number who already have a seat.",
    )
    turn_seconds = Whole(
        0,
        604_800,
        f"The time limit for a whole turn, in seconds, or 0 for no limit. {_AT_A_TIMEOUT}",
    )
    next_opener = Choice(
        "NextOpener",
        get_args(NextOpener),
        "Who plays first in the next round. With `loser`, it is the player who lost the round. "
        "With `winner`, it is their opponent in the challenge or concession. With `challenger`, "
        "it is the player who challenged or conceded. With `after_loser`, it is the player after "
        "the loser. If that player is out, it is the next one who is still in.",
    )
    game_ends = Choice(
        "GameEnds",
        get_args(GameEnds),
        "When a game for lives ends. With `last_player_in`, it ends when only one player is left. "
        "With `first_player_out`, it ends as soon as any player loses their last life, and those "
        "with the most lives win. A player who leaves does not count as the first player out.",
    )
    equal_mia = Switch(
        "If true, a player who faces a claim of Mia can roll and claim Mia too. Mia can be "
        f"claimed at most {MOST_EQUAL_CLAIMS} times in a round."
    )
    reversed_pairs = Switch(
        "If true, pairs rank in reverse order: 11 is the highest pair, and 66 is the lowest."
    )
    away_seconds = Whole(
        0,
        3600,
        "How many seconds the game waits for a player who is away (see `players[].away`) before "
        "their turn times out. With 0, the game does not track who is away. A player who goes "
        "away while waiting in a quick-play lobby loses their seat. A player who keeps coming "
        "back is limited only by `turn_seconds`.",
    )
    max_timeouts = Whole(
        1,
        10,
        "A player who times out this many times in a row is removed from the game. The server "
        "does not play that last turn, and the round ends with no loser. In quick play, a player "
        "who waited in the lobby and has not moved yet is removed at their first timeout.",
    )
    remind_seconds = Whole(
        0,
        604_800,
        "How many seconds before the end of `turn_seconds` the feed gets a `turn_expiring` "
        "reminder, or 0 for no reminders. Each turn gets one reminder, and an extended turn can "
        "get another. A turn that is shorter than this gets none, and being away does not make "
        "the reminder come earlier. Only the games of an API key have a feed.",
    )
    reactions = Switch("If true, players can send reactions, such as `good_luck`.")
    show_mia = Choice(
        "ShowMia",
        get_args(ShowMia),
        "Whether a player who rolled Mia, without a reroll, can show it to end the round. With "
        "`off` they cannot. With `next_player`, the next player loses `mia_challenger_loses` "
        "lives, and `next_opener` treats them as a challenger who lost. With `all_others`, every "
        "other player loses one life, and the next player who is still in begins the next round.",
    )
    toast_roll = PartyRoll(
        "A roll that a player can show, instead of claiming, to end the round with no loser (a "
        "toast). A common choice is 32, and 0 turns the rule off. The same player begins the next "
        "round. In a game for points, the round counts towards `rounds`."
    )
    reverse_roll = PartyRoll(
        "A roll that a player can show, instead of claiming, to reverse the direction of play. A "
        "common choice is 31, and 0 turns the rule off. The round goes on: the next player must "
        "still beat the current claim, but cannot challenge, concede or pass it. It cannot be the "
        "same as `toast_roll`."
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
    """The settings of a quick-play game. Use the request's `seats` instead of `max_players`."""

    DEFAULTS: ClassVar = {"turn_seconds": 60, "first_player": "random"}

    turn_seconds = Whole(
        1,
        604_800,
        "The time limit for a whole turn, in seconds. Quick play always has a limit, so it cannot "
        f"be 0. {_AT_A_TIMEOUT}",
    )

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
