"""The kind of class that a game's state is made of."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """A dataclass that never changes, which mypy enforces.

    A frozen one takes several times as long to make, and a move makes dozens.
    """
    return dataclass(slots=True, unsafe_hash=True)(cls)
