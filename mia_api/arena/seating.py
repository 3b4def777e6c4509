"""Who sits where in each game, so that neither a seat nor a neighbour favours anybody."""

from collections.abc import Iterator, Sequence
from random import Random


def draw_seatings(count: int, random: Random) -> Iterator[list[int]]:
    """Yield the players, numbered from 0, in the order of their seats, for game after game.

    In every `count` games each player has each seat once. In every `count * (count - 1)` games
    each also sits behind each other one equally often, where the first seat is behind the last.
    """
    players = list(range(count))
    while True:
        if count > 2:  # Chance evens out who sits further off. Two players simply alternate.
            random.shuffle(players)
        yield from _balance(players)


def _balance(players: Sequence[int]) -> Iterator[list[int]]:
    """Yield Williams squares, in which each player follows each other one equally often.

    A square does not know that the table is round, so it favours the pairs that meet across the
    last seat and the first. Those are neighbours in `circle`, which turns as in a round-robin
    tournament until every pair has been favoured once.
    """
    pivot, *others = players
    is_odd = len(players) % 2 == 1
    for turn in range(len(others) // 2 if is_odd else len(others)):
        circle = [pivot, *_zigzag(others, turn)]
        square = [_zigzag(circle[::2] + circle[1::2], first) for first in range(len(players))]
        yield from square
        if is_odd:  # Such a square is balanced only together with its mirror image.
            yield from (row[::-1] for row in square)


def _zigzag(ring: Sequence[int], first: int) -> list[int]:
    """Go through the ring from `first`: one place on, two back, three on, and so forth."""
    offsets = ((step + 1) // 2 if step % 2 else -step // 2 for step in range(len(ring)))
    return [ring[(first + offset) % len(ring)] for offset in offsets]
