"""The plain values that answers are made of."""

from datetime import datetime
from typing import Any

Json = dict[str, Any]


def moment(at: datetime) -> str:
    return at.isoformat(timespec="milliseconds").replace("+00:00", "Z")
