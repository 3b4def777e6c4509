"""What is wrong with a request's fields, for people and for programs."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, Literal, Self
from urllib.parse import quote

from mia_api.errors import Refusal

MOST_ERRORS = 50

FieldPath = tuple[str | int, ...]
Rule = Literal["required", "unknown", "type", "range", "length", "choice", "characters", "other"]


class Fault(str):
    """A message for marshmallow that also carries the broken rule and its bounds."""

    params: dict[str, Any]

    def __new__(cls, rule: Rule, text: str, **bounds: Any) -> Self:
        fault = super().__new__(cls, text)
        fault.params = {"rule": rule, **bounds}
        return fault

    def format(self, *_: object, **__: object) -> Self:
        return self  # marshmallow formats each message, which would make a plain str of it

    def __deepcopy__(self, _memo: object) -> Self:
        return self


class Invalid(Refusal):
    """A request of the wrong form. `messages` is a tree of them, as marshmallow makes it."""

    def __init__(self, messages: Any, *, in_body: bool) -> None:
        found = list(islice(_leaves(messages, ()), MOST_ERRORS))
        self.errors = [
            {"detail": text}
            | ({"pointer": pointer(path)} if in_body else {"parameter": path[0]})
            | {"params": _params(path, text)}
            for path, text in found
        ]
        named = (f"{_dotted(path) or 'body'}: {text}" for path, text in found[:3])
        super().__init__("validation_failed", " ".join(named), **_params(*found[0]))


def pointer(path: FieldPath) -> str:
    steps = (str(step).replace("~", "~0").replace("/", "~1") for step in path)
    return "#" + "".join(f"/{quote(step, errors='replace')}" for step in steps)


def _leaves(messages: Any, path: FieldPath) -> Iterator[tuple[FieldPath, str]]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _leaves(inner, path if key == "_schema" and path else (*path, key))
    else:
        yield from ((path, text) for text in messages)


def _dotted(path: FieldPath) -> str:
    return ".".join(map(str, path))


def _params(path: FieldPath, text: str) -> dict[str, Any]:
    facts = text.params if isinstance(text, Fault) else {"rule": "other"}
    return {"field": _dotted(path), "min": None, "max": None, "choices": None} | facts
