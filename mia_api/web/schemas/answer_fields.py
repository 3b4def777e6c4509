"""What the schemas of answers are made of. They serve the contract, and tests hold answers to it.

So that installed apps survive our growth, every object allows more properties, and a value
that may grow is a described string, never an enum.
"""

from collections.abc import Iterable
from typing import Any, Self

from marshmallow import INCLUDE, Schema


class Open(Schema):
    class Meta:
        unknown = INCLUDE

    def dump(self, obj: Any, *, many: bool | None = None) -> Any:
        """Unchanged: nothing is filtered. The views build answers, for streams and replies too."""
        return obj

    def __deepcopy__(self, _memo: object) -> Self:
        return self  # flask-smorest copies a route's schemas once for each of its decorators


def described(description: str, *, null: bool = False, optional: bool = False) -> dict[str, Any]:
    return {"required": not optional, "allow_none": null, "metadata": {"description": description}}


def so_far(names: Iterable[str]) -> str:
    return f"One of {', '.join(f'`{name}`' for name in names)}; more may come."
