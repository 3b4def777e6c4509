"""An event as the log has it: public, numbered and timed."""

from datetime import datetime
from typing import Any, NamedTuple


class LoggedEvent(NamedTuple):
    seq: int
    type: str
    at: datetime
    data: dict[str, Any]
