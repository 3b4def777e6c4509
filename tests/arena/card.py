"""The matches of the arena, and what each must show."""

from collections.abc import Callable
from typing import NamedTuple

from mia_api.rules.settings import PRESETS, Settings

VARIANTS = {
    "classic": PRESETS["classic"].rules,
    "meyer": PRESETS["meyer"].rules,
    "maexchen": PRESETS["maexchen"].rules,
    "same_or_higher": Settings(blind_pass="same_or_higher"),
}
PRESET_NAMES = ("classic", "meyer", "maexchen")


class Target(NamedTuple):
    words: str
    is_met: Callable  # by a score, given the share of wins that equal players would have


NO_WORSE = Target("not measurably worse", lambda score, even: score.interval[1] >= even)
BETTER = Target("measurably better", lambda score, even: score.interval[0] > even)
CLEARLY_BETTER = Target("10 points better", lambda score, even: score.interval[0] > even + 0.1)


def at_least(rate):
    return Target(f"at least {rate:.0%}", lambda score, even: score.rate >= rate)


class Match(NamedTuple):
    player: str
    rival: str  # in every other seat
    seats: int
    games: int
    targets: dict[str, Target | None]  # by the variant played


def _in_presets(target=None):
    return dict.fromkeys(PRESET_NAMES, target)


CARD = [
    Match("hard", "normal", 2, 4000, dict.fromkeys(VARIANTS, NO_WORSE)),
    Match("hard", "easy", 2, 1000, _in_presets()),
    Match("hard", "lowest", 2, 4000, _in_presets() | {"classic": at_least(0.8)}),
    Match("hard", "random", 2, 4000, _in_presets() | {"classic": at_least(0.9)}),
    Match("normal", "easy", 2, 1000, _in_presets(CLEARLY_BETTER)),
    Match("normal", "lowest", 2, 1000, _in_presets()),
    Match("normal", "random", 2, 1000, _in_presets()),
    # No target: an equilibrium does not punish a bluffer who should have rerolled, but others can.
    Match("hard", "hard without rerolls", 2, 4000, {"meyer": None, "maexchen": None}),
    Match("hard", "hard without passes", 2, 2000, {"same_or_higher": BETTER}),
    Match("hard", "normal", 4, 2000, dict.fromkeys(VARIANTS, NO_WORSE)),
    Match("hard", "easy", 4, 600, _in_presets()),
    Match("hard", "lowest", 4, 300, _in_presets()),
    Match("hard", "random", 4, 600, _in_presets()),
    Match("normal", "easy", 4, 600, _in_presets(CLEARLY_BETTER)),
    Match("normal", "lowest", 4, 300, _in_presets()),
    Match("normal", "random", 4, 600, _in_presets()),
    Match("hard", "hard without rerolls", 4, 1000, {"meyer": BETTER, "maexchen": BETTER}),
    Match("hard", "hard without passes", 4, 1000, {"same_or_higher": BETTER}),
]
