"""The ways of claiming and of doubting that `hard` can tell apart. The first of each is sound play.

For a stage, each gives how likely every claim is, or a challenge of it. Claims are ranks.
"""

import time
from functools import lru_cache
from math import exp
from operator import mul
from typing import NamedTuple

from mia_api.bots import sound
from mia_api.bots.solver.round import MIA_RANK, OPENING, by_lives, claims_over, roll_chances
from mia_api.rules.settings import Settings

SLIPS = 0.04  # nobody keeps to a habit all the time

ByHabit = tuple[float, ...]


class Claimer(NamedTuple):
    share: float  # how common we take it to be
    honesty: float  # how often they tell the truth when it will do
    reach: float  # going up from the lowest claim, how much as likely each next bluff is
    floor: int = 0  # the lowest rank that they like to name
    adds: int = 0  # the ranks by which they overstate a roll that would have done


class Doubter(NamedTuple):
    share: float
    from_throws: float  # they challenge a claim that fewer of the 36 throws reach
    sharpness: float = 1.6  # how suddenly they go from believing to doubting
    of_the_last: bool = False  # they go by the claim before, which the claimer had to beat


CLAIMERS = (
    Claimer(5, 1, 0.05),
    Claimer(8, 1, 0.55),
    Claimer(3, 1, 1),
    Claimer(2, 0.7, 0.7),
    Claimer(1.5, 0, 0.05),
    Claimer(1, 0, 0.6),
    Claimer(1, 0, 1),
    Claimer(1, 0.5, 1.05),
    Claimer(1, 1, 0.6, floor=9),
    Claimer(0.5, 0.2, 0.6, floor=13),
    Claimer(0.5, 0, 0.6, adds=2),
    Claimer(0.7, 0.5, 2),
)
DOUBTERS = (
    *(Doubter(1, throws) for throws in (1, 4.5, 6.5, 25, 29)),
    *(Doubter(2, throws) for throws in (9, 11, 13, 15, 17, 19, 21)),
    *(Doubter(1.5, throws, 0.18) for throws in (6, 15, 26)),
    Doubter(1.5, 18, 0),
    *(Doubter(1, throws, 0.4, of_the_last=True) for throws in (12, 20)),
)


class Habits(NamedTuple):
    """Each by the claim, and then by the habit."""

    true: dict[int, ByHabit]  # the chance that it is made, and is true
    false: dict[int, ByHabit]
    challenged: dict[int, ByHabit]
    honest: ByHabit  # the chance of any true claim


@lru_cache(maxsize=1024)
def at(rules: Settings, to_beat: int) -> Habits:
    time.sleep(0)  # a turn for a server's other requests
    chances, claims = roll_chances(rules), claims_over(rules, to_beat)
    at_least = [sum(chances[rank:]) for rank in range(MIA_RANK + 1)]
    solved = sound.stage(by_lives(rules), to_beat)

    looked = 1 - sum(map(mul, chances, (mix.get(None, 0) for mix in solved.claims)))
    soundly = {}
    for claim in claims:
        made = [each / looked for each in solved.made(claim, chances)]
        soundly[claim] = sum(made[claim:]), sum(made[:claim])
    ways = [soundly, *(_claims_of(each, claims, chances, at_least) for each in CLAIMERS)]

    true, false, challenged, slip = {}, {}, {}, SLIPS / len(claims) / 2
    before = 1 if to_beat == OPENING else at_least[claims[0]]
    for claim in claims:
        true[claim] = tuple(
            (1 - SLIPS) * way[claim][0] + slip * (0.2 + at_least[claim]) for way in ways
        )
        false[claim] = tuple((1 - SLIPS) * way[claim][1] + slip * (claim > 0) for way in ways)
        doubts = (
            _doubt(each, before if each.of_the_last else at_least[claim]) for each in DOUBTERS
        )
        challenged[claim] = tuple(
            SLIPS / 2 + (1 - SLIPS) * each for each in (solved.challenges[claim], *doubts)
        )
    return Habits(true, false, challenged, tuple(map(sum, zip(*true.values(), strict=True))))


def _claims_of(
    claimer: Claimer, claims: range, chances: list[float], at_least: list[float]
) -> dict[int, tuple[float, float]]:
    """For each claim, the chances that it is made and true, and made and false."""
    lowest = max(claims[0], claimer.floor)
    weights = {claim: claimer.reach ** (claim - lowest) for claim in range(lowest, MIA_RANK + 1)}
    total, needless = sum(weights.values()), 0 if claimer.adds else 1 - claimer.honesty
    found = dict.fromkeys(claims, (0.0, 0.0))
    for claim, weight in weights.items():
        true = claimer.honesty * chances[claim] + weight / total * needless * at_least[claim]
        lacking = 1 - at_least[lowest] + needless * (at_least[lowest] - at_least[claim])
        is_overstated = claimer.adds and claim - claimer.adds >= lowest
        overstated = chances[claim - claimer.adds] if is_overstated else 0
        found[claim] = true, weight / total * lacking + overstated
    return found


def _doubt(doubter: Doubter, chance: float) -> float:
    return 1 / (1 + exp(doubter.sharpness * (36 * chance - doubter.from_throws)))
