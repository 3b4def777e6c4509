"""What the schemas of answers are made of. They serve the contract, and tests hold answers to it.

So that installed apps survive our growth, every object allows more properties, and a value
that may grow is a described string, never an enum.
"""

from collections.abc import Iterable
from typing import Any

from marshmallow import INCLUDE, Schema


class Open(Schema):
    class Meta:
        unknown = INCLUDE


def described(description: str, *, null: bool = False, optional: bool = False) -> dict[str, Any]:
    return {"required": not optional, "allow_none": null, "metadata": {"description": description}}


def so_far(names: Iterable[str]) -> str:
    return f"One of {', '.join(f'`{name}`' for name in names)}; more may come."
