"""Dice that anyone can check once the game is over. docs/open-dice.md has the released format."""

import hashlib
import hmac
import secrets
from dataclasses import dataclass, replace
from typing import Self

from mia_api.rules.values import Roll


@dataclass(frozen=True, slots=True, repr=False)  # No repr, so that no log can print the seed.
class OpenDice:
    seed: str
    rolls_taken: int = 0
    entropy: str = ""  # the newest that a player has sent
    new_rolls: tuple[Roll, ...] = ()  # since the game was loaded

    @classmethod
    def new(cls) -> Self:
        return cls(secrets.token_hex(32))

    @property
    def commitment(self) -> str:
        return hashlib.sha256(self.seed.encode()).hexdigest()

    def after_a_roll(self) -> Self:
        number = self.rolls_taken + 1
        digest = hmac.digest(self.seed.encode(), f"{number}:{self.entropy}".encode(), "sha256")
        roll = Roll.of_throw(int.from_bytes(digest) % 36)
        return replace(self, rolls_taken=number, new_rolls=(*self.new_rolls, roll))
