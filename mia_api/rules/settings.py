"""The variants that a table can agree on, and the presets that bundle them."""

from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import asdict, replace

from mia_api.rules.values import MIA, Ranking, ranking

MOST_PLAYERS = 20
SAME_ROLL = "toast_roll and reverse_roll cannot be the same value."
# These settings say how the table is run. The others are the rules of play.
OF_THE_TABLE = (
    "first_player",
    "max_players",
    "turn_seconds",
    "away_seconds",
    "max_timeouts",
    "remind_seconds",
    "reactions",
)

BlindPass = Literal["off", "higher", "same_or_higher"]
Scoring = Literal["lives", "points"]
FirstPlayer = Literal["first_seat", "random"]
NextOpener = Literal["loser", "winner", "challenger", "after_loser"]
GameEnds = Literal["last_player_in", "first_player_out"]
ShowMia = Literal["off", "next_player", "all_others"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """A stored game that lacks one has its default. One with a setting too many cannot be read."""

    lives: int = 6
    little_mia: bool = False
    blind_pass: BlindPass = "off"
    blind_reroll: bool = False
    equal_claims: bool = False
    allow_concede: bool = True
    mia_challenger_loses: int = 2
    mia_liar_loses: int = 1
    scoring: Scoring = "lives"
    rounds: int = 20
    first_player: FirstPlayer = "first_seat"
    max_players: int = MOST_PLAYERS
    turn_seconds: int = 0
    next_opener: NextOpener = "loser"
    game_ends: GameEnds = "last_player_in"
    equal_mia: bool = False
    reversed_pairs: bool = False
    away_seconds: int = 0
    max_timeouts: int = 3
    remind_seconds: int = 0
    reactions: bool = False
    show_mia: ShowMia = "off"
    toast_roll: int = 0
    reverse_roll: int = 0

    @property
    def ranking(self) -> Ranking:
        return ranking(little_mia=self.little_mia, reversed_pairs=self.reversed_pairs)

    @property
    def rolls_to_show(self) -> tuple[int, ...]:
        """The values for which a player may lift their own cup."""
        mia = 0 if self.show_mia == "off" else MIA
        return tuple(value for value in (mia, self.toast_roll, self.reverse_roll) if value)

    def may_repeat(self, value: int) -> bool:
        """Whether a player who rolled may answer this claim with the same."""
        return self.equal_claims or (self.equal_mia and value == MIA)

    def by_name(self) -> dict[str, Any]:
        return asdict(self)

    def changed(self, preset: str | None = None, **changes: Any) -> Self:
        """These settings with a preset applied first, and the other changes over it."""
        from_preset = PRESETS[preset].settings if preset else {}
        return replace(self, **(from_preset | changes))


class Preset(Struct, frozen=True):
    description: str
    rules: Settings

    @property
    def settings(self) -> dict[str, Any]:
        """What the preset sets: the rules of play, but not how the table is run."""
        rules = self.rules.by_name()
        return {name: value for name, value in rules.items() if name not in OF_THE_TABLE}


PRESETS = {
    "classic": Preset("The plain game, with six lives.", Settings()),
    "quick": Preset("The plain game, with three lives.", Settings(lives=3)),
    "meyer": Preset(
        "Danish Meyer: Lillemeier, equal claims and a blind reroll. "
        "Mia cannot be conceded, and a false one costs two.",
        Settings(
            little_mia=True,
            equal_claims=True,
            blind_reroll=True,
            allow_concede=False,
            mia_liar_loses=2,
        ),
    ),
    "maexchen": Preset(
        "German Mäxchen: three lives, a blind pass and a blind reroll. A false Mia costs two.",
        Settings(lives=3, blind_pass="higher", blind_reroll=True, mia_liar_loses=2),
    ),
    "party": Preset(
        "Nobody is put out: after twenty rounds the fewest penalties win.",
        Settings(scoring="points"),
    ),
}
