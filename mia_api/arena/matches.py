"""Playing games straight on the rules, and keeping the score."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import islice
from math import sqrt
from random import Random
from typing import Protocol, Self

from msgspec.structs import replace

from mia_api.bots import STRATEGIES, Strategy
from mia_api.bots.hard.habits import Reads
from mia_api.bots.hard.observer import Observer
from mia_api.bots.mix import draw
from mia_api.rules import lobby, moves
from mia_api.rules.events import BotLevel, Event
from mia_api.rules.forfeits import leave
from mia_api.rules.legal import Move
from mia_api.rules.settings import Settings
from mia_api.rules.state import Game, Player
from mia_api.rules.values import Roll
from mia_api.rules.view import view_on_turn

Z = 1.96  # for 95% confidence


class Forfeit(Exception):
    """Its message is the reason."""


class Table:
    """One game. All sit as people, since bots alone would not play it out."""

    def __init__(
        self, number: int, settings: Settings, contenders: Sequence["Contender"], random: Random
    ) -> None:
        self.number = number
        self.random = random
        self.created_at = datetime.now(UTC)
        self.log: list[Event] = []
        game = lobby.new_game(settings)
        for seat, contender in enumerate(contenders, 1):
            game = lobby.sit_down(game, Player(seat, contender.name[:40]))
        as_they_play = (
            replace(player, bot="hard" if contender.reads_the_table else None)
            for player, contender in zip(game.players, contenders, strict=True)
        )
        self._observer = Observer(settings, as_they_play, {})
        self.advance(lobby.start(game, random))

    def advance(self, game: Game) -> None:
        self.log += game.news
        self.game = replace(game, news=())

    def roll(self) -> Roll:
        return Roll.of_throw(self.random.randrange(36))

    def reads(self) -> Reads:
        return self._observer.catch_up(self.log)


class Contender(Protocol):
    name: str
    reads_the_table: bool  # as `hard` does

    def move(self, table: Table) -> Move:
        """Choose a legal move for the seat whose turn it is, or raise Forfeit."""


@dataclass
class Bot:
    name: str
    strategy: Strategy
    reads_the_table: bool = False

    @classmethod
    def of_level(cls, level: BotLevel) -> Self:
        return cls(level, STRATEGIES[level], reads_the_table=level == "hard")

    def move(self, table: Table) -> Move:
        reads = table.reads() if self.reads_the_table else {}
        return draw(self.strategy(view_on_turn(table.game), reads), table.random)


@dataclass(frozen=True)
class Score:
    games: int = 0
    wins: float = 0  # a shared one counts as its share
    forfeits: Counter[str] = field(default_factory=Counter)  # by reason

    def __add__(self, other: "Score") -> "Score":
        return Score(
            self.games + other.games, self.wins + other.wins, self.forfeits + other.forfeits
        )

    @property
    def rate(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the rate."""
        spread = Z * sqrt(max(0, self.wins * (1 - self.rate)) + Z**2 / 4)
        middle, scale = self.wins + Z**2 / 2, self.games + Z**2
        return max(0, (middle - spread) / scale), min(1, (middle + spread) / scale)


def play(
    contenders: Sequence[Contender], settings: Settings, games: int, random: Random
) -> Iterator[list[Score]]:
    """Yield the contenders' scores after each game. A later game does not change them."""
    scores = [Score() for _ in contenders]
    for number, order in enumerate(islice(draw_seatings(len(contenders), random), games)):
        seated = [contenders[each] for each in order]
        by_seat = _play_out(Table(number, settings, seated, random), seated)
        scores = [score + by_seat[order.index(each)] for each, score in enumerate(scores)]
        yield scores


def _play_out(table: Table, seated: Sequence[Contender]) -> list[Score]:
    forfeits = [Counter[str]() for _ in seated]
    while table.game.round:
        seat = table.game.round.turn_seat
        try:
            move = seated[seat - 1].move(table)
        except Forfeit as why:
            forfeits[seat - 1][str(why)] += 1
            table.advance(leave(table.game, seat, "removed"))
        else:
            table.advance(moves.apply(table.game, seat, move, table.roll))
    winners = table.game.winner_seats
    return [
        Score(1, (seat in winners) / len(winners), reasons)
        for seat, reasons in enumerate(forfeits, 1)
    ]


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
