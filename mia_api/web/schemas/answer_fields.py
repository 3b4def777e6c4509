"""What the schemas of answers are made of. They serve the contract, and tests hold answers to it.

So that installed apps survive our growth, every object allows more properties, and a value
that may grow is a described string, never an enum.
"""

from collections.abc import Iterable
from functools import partial
from typing import Any, Self

from marshmallow import INCLUDE, Schema, fields


class Open(Schema):
    class Meta:
        unknown = INCLUDE

    def __deepcopy__(self, _memo: object) -> Self:
        return self  # flask-smorest copies a route's schemas once for each of its decorators


def _describe(
    kind: type[fields.Field[Any]], *args: Any, null: bool = False, optional: bool = False
) -> fields.Field[Any]:
    """Make a field from marshmallow's own arguments for it, and then its description."""
    *own, description = args
    return kind(*own, required=not optional, allow_none=null, metadata={"description": description})


Boolean = partial(_describe, fields.Boolean)
DateTime = partial(_describe, fields.DateTime)
Dict = partial(_describe, fields.Dict)
Float = partial(_describe, fields.Float)
Integer = partial(_describe, fields.Integer)
List = partial(_describe, fields.List)
Nested = partial(_describe, fields.Nested)
String = partial(_describe, fields.String)


def so_far(names: Iterable[str]) -> str:
    return f"One of {', '.join(f'`{name}`' for name in names)}; more may come."
