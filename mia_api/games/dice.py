"""Where the dice come from: the operating system, or the script of a test game."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from random import Random, SystemRandom

from mia_api.games.room import Room, Script
from mia_api.rules import lobby
from mia_api.rules.state import Game
from mia_api.rules.values import Roll

_SYSTEM = SystemRandom()


class Chance:
    def __init__(self, script: Script | None) -> None:
        self.script = script

    def roll(self) -> Roll:
        if self.script is None:
            return _throw(_SYSTEM.randrange(36))
        rolls, seed, taken, _ = self.script
        self.script = self.script._replace(rolls_taken=taken + 1)
        if taken < len(rolls):
            return Roll(rolls[taken])
        # A hash and not `random`, because a seed must give the same dice in every release.
        digest = hashlib.sha256(f"{seed}:{taken - len(rolls)}".encode()).digest()
        return _throw(int.from_bytes(digest) % 36)

    def random(self) -> Random:
        """A random source for one choice, independent of the dice."""
        if self.script is None:
            return _SYSTEM
        made = self.script.choices_made
        self.script = self.script._replace(choices_made=made + 1)
        return Random(f"choice {self.script.seed}:{made}")


def with_chance(room: Room, step: Callable[[Game, Chance], Game]) -> Room:
    """The room after a step of its game that may use up some of its script."""
    chance = Chance(room.script)
    game = step(room.game, chance)
    return replace(room, game=game, script=chance.script)


def started(room: Room) -> Room:
    return with_chance(room, lambda game, chance: lobby.start(game, chance.random()))


def _throw(way: int) -> Roll:
    one, other = divmod(way, 6)
    return Roll.of(one + 1, other + 1)
