"""Lists as parameters, in so few lengths that their statements stay compiled and prepared."""

from collections.abc import Callable, Collection
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import BindParameter, Executable, bindparam

Item = TypeVar("Item")


def padded(items: Collection[Item]) -> list[Item]:
    """With the last one repeated, up to a power of two. There must be at least one."""
    listed = list(items)
    return listed + listed[-1:] * ((1 << (len(listed) - 1).bit_length()) - len(listed))


class ForEach:
    """A statement about a list of values. Call it with them, for itself and its parameters."""

    def __init__(self, build: Callable[[list[BindParameter[Any]]], Executable]) -> None:
        self._of_length = cache(lambda count: build([bindparam(f"v{n}") for n in range(count)]))

    def __call__(self, values: Collection[object]) -> tuple[Executable, dict[str, object]]:
        params = {f"v{n}": value for n, value in enumerate(padded(values))}
        return self._of_length(len(params)), params
