"""What a case is. To add one, write this in any file of `cases/`, and then record it:

    @case("getStats", "2 players", "20 players")
    async def read_stats(trial):
        game = await new_game(trial)
        for _ in trial:
            stats = await trial.request("GET", f"{game.path}/stats", trial.key)
            expect(len(stats["players"]), trial.pick(2, 20))

It runs once for each input that it names. Only `trial.request` and `trial.timing` are timed.
"""

import pkgutil
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import NamedTuple

_CASES = []


class Case(NamedTuple):
    name: str  # an operationId or a command, and after a colon what sets this case apart
    inputs: tuple[str, ...]  # a small one, and a large one if size can matter
    run: Callable
    once: bool  # It does not depend on the database, and gets a test server.
    alone: bool  # It would disturb other cases, and gets a server of its own.
    guards_ratio: bool  # Large ÷ small has a limit too.
    needs: str | None  # a program that a machine may lack

    @property
    def subject(self):
        return self.name.partition(":")[0]


def case(name, small="", large=None, *, once=False, alone=False, guards_ratio=False, needs=None):
    def add(run):
        inputs = (small, large) if large else (small,)
        _CASES.append(Case(name, inputs, run, once, alone, guards_ratio, needs))
        return run

    return add


@cache
def all_cases():
    folder = import_module(f"{__package__}.cases")
    for module in pkgutil.iter_modules(folder.__path__, f"{folder.__name__}."):
        import_module(module.name)
    return _CASES
