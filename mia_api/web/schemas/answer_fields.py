"""What the schemas of answers are made of. They serve the contract, and tests hold answers to it.

So that installed apps survive our growth, every object allows more properties, and a value
that may grow is a described string, never an enum.
"""

from collections.abc import Collection, Iterable, Mapping
from functools import partial
from typing import Any, Self

from marshmallow import INCLUDE, Schema, fields

NEXT_CURSOR = "Send this as `cursor` to get the next page. Null on the last page."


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


def explain(names: Collection[str], meanings: Mapping[str, str], note: str = "") -> str:
    """The end of a description: a Markdown list of the values, in the order of `meanings`.

    The sentence from `so_far` comes last, because programs read the values from it.
    """
    if unexplained := set(names) - meanings.keys():
        raise ValueError(f"these values need a meaning: {sorted(unexplained)}")
    listed = "\n".join(f"- `{name}`: {text}" for name, text in meanings.items() if name in names)
    return "".join(f"\n\n{part}" for part in (listed, note, so_far(names)) if part)
