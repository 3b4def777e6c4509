"""The ways of claiming and of doubting that `hard` can tell apart, and its beliefs about them.

For a stage, each habit gives how likely every claim is, or a challenge of it. Claims are ranks.
Beliefs are stored with a game, so other habits need a new stored format.
"""

import time
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import exp
from operator import mul
from typing import NamedTuple

from mia_api.bots.solver.round import MIA_RANK, OPENING, claims_over, roll_chances
from mia_api.rules.settings import Settings

SLIPS = 0.04  # nobody keeps to a habit all the time
RANKS = range(MIA_RANK + 1)
Chances = Sequence[Sequence[float]]  # for each rank, one for each habit
PRECISION = 10_000  # all is kept in whole numbers, which are short to store
CHANGES = 0.02  # the chance, at each move, that a player takes up another habit
FIRST_CREDIT = 0.08  # of its chance to win a game for two, what `hard` will risk on a stranger
Beliefs = tuple[int, ...]  # how likely each habit is


class Claimer(NamedTuple):
    share: float  # how common we take it to be
    honesty: float  # how often they tell the truth when it will do
    reach: float  # a bluff that is n ranks above the lowest is `reach ** n²` times as likely
    floor: int = 0  # the lowest rank that they like to name
    adds: int = 0  # the ranks by which they overstate a roll that would have done
    leaps: int = 0  # the ranks that a bluff skips


class Doubter(NamedTuple):
    share: float
    from_throws: float  # they challenge a claim that fewer of the 36 throws reach
    sharpness: float = 1.6  # how suddenly they go from believing to doubting
    of_the_last: bool = False  # they go by the claim before, which the claimer had to beat
    suspects: int = 0  # they also challenge any of so many lowest raises


CLAIMERS = (
    # Honest when they can be.
    Claimer(10, honesty=1, reach=0.05),
    Claimer(16, honesty=1, reach=0.8),
    Claimer(6, honesty=1, reach=1),
    Claimer(4, honesty=1, reach=0.92, leaps=2),
    Claimer(2, honesty=1, reach=0.97, leaps=5),
    # Less bound by their dice.
    Claimer(2, honesty=0.7, reach=0.95),
    Claimer(1.5, honesty=0, reach=0.05),
    Claimer(1, honesty=0, reach=0.88),
    Claimer(1, honesty=0, reach=1),
    Claimer(1, honesty=0.5, reach=1.003),
    # Fond of high claims.
    Claimer(5, honesty=1, reach=0.8, floor=9),
    Claimer(0.5, honesty=0.2, reach=0.9, floor=13),
    Claimer(0.5, honesty=0, reach=0.9, adds=2),
    Claimer(0.7, honesty=0.5, reach=1.05),
)
DOUBTERS = (
    *(Doubter(1, throws) for throws in (1, 4.5, 6.5, 25, 29)),  # the trusting and the suspicious
    *(Doubter(2, throws) for throws in (9, 11, 13, 15, 17, 19, 21)),  # most people
    *(Doubter(1.5, throws, sharpness=0.18) for throws in (6, 15, 26)),
    Doubter(1.5, 18, sharpness=0),  # tosses a coin
    *(Doubter(1, throws, sharpness=0.4, of_the_last=True) for throws in (12, 20)),
    Doubter(1.2, 9, suspects=2),
    Doubter(4, 9, suspects=len(RANKS)),  # believes the opener, and nobody else
    Doubter(1.2, 15, suspects=2),
    Doubter(1.2, 15, suspects=len(RANKS)),
)


class Habits(NamedTuple):
    claims: range
    true: Chances  # that it is claimed, and is true
    false: Chances
    challenged: Chances


@lru_cache(maxsize=1024)
def at(rules: Settings, to_beat: int) -> Habits:
    return _habits(roll_chances(rules), claims_over(rules, to_beat), to_beat == OPENING)


@lru_cache(maxsize=128)  # That holds them all, because most settings make no difference.
def _habits(chances: tuple[float, ...], claims: range, is_opening: bool) -> Habits:
    time.sleep(0)  # This yields to a server's other requests.
    at_least = [sum(chances[rank:]) for rank in RANKS]
    true, false = zip(*(_claims(each, claims, chances, at_least) for each in CLAIMERS), strict=True)
    challenged = [_challenges(each, claims, is_opening, at_least) for each in DOUBTERS]
    return Habits(claims, _by_rank(true), _by_rank(false), _by_rank(challenged))


def _by_rank(by_habit: Iterable[Sequence[float]]) -> Chances:
    return list(zip(*by_habit, strict=True))


def _claims(
    claimer: Claimer, claims: range, chances: tuple[float, ...], at_least: list[float]
) -> tuple[list[float], list[float]]:
    lowest = max(claims[0], claimer.floor)
    bluffs = RANKS[min(lowest + claimer.leaps, MIA_RANK) :]
    weights = {claim: claimer.reach ** (step**2) for step, claim in enumerate(bluffs)}
    total, needless = sum(weights.values()), 0 if claimer.adds else 1 - claimer.honesty
    true, false, slip = [0.0] * len(RANKS), [0.0] * len(RANKS), SLIPS / len(claims) / 2
    for claim in claims:
        true[claim], false[claim] = slip * (0.2 + at_least[claim]), slip * (claim > 0)
    for claim in RANKS[lowest:]:
        picked = weights.get(claim, 0) / total
        truly = claimer.honesty * chances[claim] + picked * needless * at_least[claim]
        lacking = 1 - at_least[lowest] + needless * (at_least[lowest] - at_least[claim])
        is_overstated = claimer.adds and claim - claimer.adds >= lowest
        overstated = chances[claim - claimer.adds] if is_overstated else 0
        true[claim] += (1 - SLIPS) * truly
        false[claim] += (1 - SLIPS) * (picked * lacking + overstated)
    everything = sum(true) + sum(false)
    return [each / everything for each in true], [each / everything for each in false]


def _challenges(
    doubter: Doubter, claims: range, is_opening: bool, at_least: list[float]
) -> list[float]:
    suspected, found = () if is_opening else claims[: doubter.suspects], [0.0] * len(RANKS)
    for claim in claims:
        throws = 36 * at_least[claims[0] if doubter.of_the_last else claim]
        doubt = 1 / (1 + exp(doubter.sharpness * (throws - doubter.from_throws)))
        found[claim] = SLIPS / 2 + (1 - SLIPS) * (1 if claim in suspected else doubt)
    return found


class Read(NamedTuple):
    claiming: Beliefs
    doubting: Beliefs
    credit: int  # see `duel`


Reads = Mapping[int, Read]  # by seat


def _at_first(shares: list[float]) -> Beliefs:
    return tuple(round(PRECISION * each / sum(shares)) for each in shares)


STRANGER = Read(
    _at_first([each.share for each in CLAIMERS]),
    _at_first([each.share for each in DOUBTERS]),
    round(PRECISION * FIRST_CREDIT),
)


def learn(beliefs: Beliefs, at_first: Beliefs, fits: Iterable[float]) -> Beliefs:
    """Bayes' rule, given how likely each habit made what was seen."""
    weights = list(map(mul, beliefs, fits))
    kept = (1 - CHANGES) * PRECISION / sum(weights)
    both = zip(weights, at_first, strict=True)
    return tuple([round(kept * weight + CHANGES * first) for weight, first in both])


def expect(chances: Sequence[float], beliefs: Beliefs) -> float:
    """The average of a chance for each habit, weighted by how likely the habit is."""
    total: float = sum(map(mul, chances, beliefs))
    return total / sum(beliefs)
