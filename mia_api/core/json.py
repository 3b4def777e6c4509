"""The plain values that answers are made of."""

from datetime import datetime
from functools import lru_cache
from typing import Any

Json = dict[str, Any]


class Metadata(dict[str, str]):
    """A game's. It has a type of its own, so that it can be left out of what is stored."""


@lru_cache(maxsize=1024)  # a change is shown many times
def moment(at: datetime) -> str:
    return at.isoformat(timespec="milliseconds").replace("+00:00", "Z")
