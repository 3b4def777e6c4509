"""Whole games: a round's stakes are the chances in the rounds that it can lead to.

Solving them takes seconds, so `chances.json` holds the result, and `make tables` writes it.
"""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from msgspec.structs import replace

from mia_api.bots.solver import round
from mia_api.bots.solver.round import OPENING, Side, Stakes, WinChances, rules_of
from mia_api.rules.settings import PRESETS, Settings

FILE = Path(__file__).with_name("chances.json")
MOST_LIVES = 10
SOLVED = {
    name + suffix: rules_of(replace(PRESETS[name].rules, little_mia=little_mia))
    for name in ("classic", "meyer")
    for suffix, little_mia in (("", False), (", little_mia", True))
}

Solution = Mapping[str, WinChances]  # by "6-5", for the player with 6 lives against 5


def solve(rules: Settings, most_lives: int) -> Solution:
    table: dict[str, WinChances] = {}
    for more in range(1, most_lives + 1):
        for fewer in range(1, more + 1):
            stakes = _stakes(table, more, fewer), _stakes(table, fewer, more)
            table[f"{more}-{fewer}"], table[f"{fewer}-{more}"] = round.solve(rules, *stakes, 1e-10)
    return table


def _stakes(table: Solution, lives: int, theirs: int) -> Stakes:
    def opening(lives: int, theirs: int) -> float:
        return (table[f"{lives}-{theirs}"][OPENING] or 0) if lives > 0 else 0

    costs = (1, 2, 3)  # whoever pays opens the next round
    won = (1 - opening(theirs - cost, lives) for cost in costs)
    return Stakes((0, *won), (0, *(opening(lives - cost, theirs) for cost in costs)))


@lru_cache(maxsize=1024)
def is_solved(settings: Settings, most_lives: int) -> bool:
    """Tell whether the tables have this game for two, if neither player has more lives."""
    others = ("scoring", "blind_pass", "next_opener", "show_mia", "toast_roll", "reverse_roll")
    is_plain = all(getattr(settings, name) == getattr(Settings(), name) for name in others)
    return is_plain and most_lives <= MOST_LIVES and rules_of(settings) in SOLVED.values()


@lru_cache(maxsize=1024)
def side(rules: Settings, lives: int, theirs: int) -> Side:
    table = _shipped()[rules]
    return Side(rules, _stakes(table, lives, theirs), tuple(table[f"{theirs}-{lives}"]))


def opening_chance(settings: Settings, lives: int, theirs: int) -> float:
    """Return the opener's chance. The classic game stands in for one that is not solved."""
    rules = rules_of(settings)
    return _opening_chance(rules if rules in _shipped() else SOLVED["classic"], lives, theirs)


@cache
def _opening_chance(rules: Settings, lives: int, theirs: int) -> float:
    if not (lives and theirs):
        return float(lives > 0)
    if chances := _shipped()[rules].get(f"{lives}-{theirs}"):
        return chances[OPENING] or 0
    # Past the table, each round is taken to go as one for the last life does.
    wins, won = _opening_chance(rules, 1, 1), 1 - _opening_chance(rules, theirs - 1, lives)
    return wins * won + (1 - wins) * _opening_chance(rules, lives - 1, theirs)


@cache
def _shipped() -> dict[Settings, Solution]:
    return {SOLVED[name]: table for name, table in json.loads(FILE.read_bytes()).items()}
