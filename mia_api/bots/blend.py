"""Weighted averages of rows of chances, which `hard` takes dozens of for a move."""

import struct
from collections.abc import Sequence
from operator import mul

_ONE = 2**32


class Blend:
    """Each row is also packed into one long integer, so that it is weighted in a single step."""

    def __init__(self, rows: Sequence[Sequence[float]]) -> None:
        self._rows = rows
        self._layout = struct.Struct(f">{len(rows[0])}Q")
        packed = (self._layout.pack(*[round(each * _ONE) for each in row]) for row in rows)
        self._packed = list(map(int.from_bytes, packed))

    def column(self, place: int) -> list[float]:
        return [row[place] for row in self._rows]

    def average(self, weights: Sequence[int]) -> list[float]:
        """The weights must add up to less than 2³²."""
        total, scale = sum(map(mul, weights, self._packed)), 1 / (_ONE * sum(weights))
        return [each * scale for each in self._layout.unpack(total.to_bytes(self._layout.size))]
