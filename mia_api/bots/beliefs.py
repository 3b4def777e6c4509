"""What `hard` remembers of a player. It is stored, so other habits need a new stored format."""

from collections.abc import Iterable, Mapping
from operator import mul
from typing import NamedTuple

from mia_api.bots.habits import CLAIMERS, DOUBTERS

PRECISION = 10_000  # all is kept in whole numbers, which are short to store
CHANGES = 0.02  # the chance, at each move, that a player takes up another habit
FIRST_CREDIT = 0.08  # of its chance to win a game for two, what `hard` will risk on a stranger

Beliefs = tuple[int, ...]  # how likely each habit is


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


def learnt(beliefs: Beliefs, at_first: Beliefs, fits: Iterable[float]) -> Beliefs:
    """Bayes' rule, given how likely each habit made what was seen."""
    weights = list(map(mul, beliefs, fits))
    kept = (1 - CHANGES) * PRECISION / sum(weights)
    both = zip(weights, at_first, strict=True)
    return tuple([round(kept * weight + CHANGES * first) for weight, first in both])
