"""What two dice are worth."""

from collections.abc import Callable
from functools import cache
from typing import Literal, Self

from msgspec import Struct

MIA = 21
LITTLE_MIA = 31
PLAIN = (31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65)
PAIRS = (11, 22, 33, 44, 55, 66)
VALUES = (*PLAIN, *PAIRS, MIA)

ValueKind = Literal["plain", "pair", "little_mia", "mia"]


class Secret(Struct, frozen=True):
    """A value that no log or traceback can print."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


class Roll(Secret, frozen=True):
    """Two dice. The higher is the tens and the lower the ones; they are never added."""

    value: int

    @classmethod
    def of(cls, one: int, other: int) -> Self:
        return cls(10 * max(one, other) + min(one, other))

    @classmethod
    def of_throw(cls, way: int) -> Self:
        """One of the 36 ways in which two dice can fall, from 0."""
        return cls.of(way // 6 + 1, way % 6 + 1)

    @property
    def dice(self) -> tuple[int, int]:
        return divmod(self.value, 10)


Dice = Callable[[], Roll]


def ways(value: int) -> int:
    """How many of the 36 throws make this value."""
    return 1 if value in PAIRS else 2


class Ranking:
    """The 21 values in order, low to high."""

    def __init__(self, values: tuple[int, ...]) -> None:
        self.values = values
        self._places = {value: place for place, value in enumerate(values)}

    def rank(self, value: int) -> int:
        """From 1 for the lowest value to 21 for Mia."""
        return self._places[value] + 1

    def at_least(self, value: int) -> tuple[int, ...]:
        return self.values[self._places[value] :]

    def above(self, value: int) -> tuple[int, ...]:
        return self.values[self._places[value] + 1 :]

    def ways_at_least(self, value: int) -> int:
        return sum(map(ways, self.at_least(value)))

    def kind(self, value: int) -> ValueKind:
        if value == MIA:
            return "mia"
        if value in PAIRS:
            return "pair"
        return "little_mia" if self.rank(value) > self.rank(PAIRS[-1]) else "plain"


@cache
def ranking(*, little_mia: bool, reversed_pairs: bool = False) -> Ranking:
    pairs = PAIRS[::-1] if reversed_pairs else PAIRS
    return Ranking((*PLAIN[1:], *pairs, LITTLE_MIA, MIA) if little_mia else (*PLAIN, *pairs, MIA))
