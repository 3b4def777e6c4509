"""Where the dice come from: the operating system, an open seed, or a test."""

import hashlib
from collections.abc import Callable, Collection
from random import Random, SystemRandom

from msgspec.structs import replace

from mia_api.core.unit_of_work import UnitOfWork
from mia_api.errors import Refusal
from mia_api.games.room import OpenDice, Room
from mia_api.games.store import next_rolls
from mia_api.rules import lobby
from mia_api.rules.state import Game
from mia_api.rules.values import Roll

_SYSTEM = SystemRandom()


class Chance:
    def __init__(self, work: UnitOfWork, room: Room) -> None:
        self._work = work
        self.script = room.script
        self.open_dice = room.open_dice
        self.new_rolls = room.new_rolls

    def roll(self) -> Roll:
        self.new_rolls += (roll := self._draw(),)
        return roll

    def _draw(self) -> Roll:
        if dice := self.open_dice:
            self.open_dice = replace(dice, rolls_taken=dice.rolls_taken + 1)
            return dice.next_roll
        if self.script is None:
            given = self._work.service.config.test_routes and next_rolls.take(self._work)
            return given or Roll.of_throw(_SYSTEM.randrange(36))
        rolls, seed, taken = self.script.rolls, self.script.seed, self.script.rolls_taken
        self.script = replace(self.script, rolls_taken=taken + 1)
        if taken < len(rolls):
            return Roll(rolls[taken])
        # A hash and not `random`, because a seed must give the same dice in every release.
        digest = hashlib.sha256(f"{seed}:{taken - len(rolls)}".encode()).digest()
        return Roll.of_throw(int.from_bytes(digest) % 36)

    def random(self) -> Random:
        """A random source for one choice, independent of the dice."""
        if self.script is None:
            return _SYSTEM
        made = self.script.choices_made
        self.script = replace(self.script, choices_made=made + 1)
        return Random(f"choice {self.script.seed}:{made}")


def with_chance(work: UnitOfWork, room: Room, step: Callable[[Game, Chance], Game]) -> Room:
    """The room after a step of its game that may use up some of its script."""
    chance = Chance(work, room)
    game = step(room.game, chance)
    return replace(
        room,
        game=game,
        script=chance.script,
        open_dice=chance.open_dice,
        new_rolls=chance.new_rolls,
    )


def require_open(room: Room) -> OpenDice:
    if room.open_dice is None:
        raise Refusal("not_open_dice", 'This works only in a game created with "open_dice": true.')
    return room.open_dice


def start_game(work: UnitOfWork, room: Room, waiting: Collection[int] = ()) -> Room:
    """`waiting` adds to those who have had to wait, who are all who sat here before this change."""
    waiting = {*waiting, *(room.as_loaded.seats if room.as_loaded else ())}
    room = replace(room, keeps_rolls=True)
    return with_chance(work, room, lambda game, chance: lobby.start(game, chance.random(), waiting))
