"""Cursors for listings that go from the newest to the oldest."""

import re
from datetime import UTC, datetime
from typing import Literal, NamedTuple, Self

Order = Literal["created", "updated"]


class PageCursor(NamedTuple):
    """A place in a listing. Written out, it is a cursor."""

    at: datetime
    id: str
    order: Order = "created"

    def __str__(self) -> str:
        prefix = "u" if self.order == "updated" else ""
        return f"{prefix}{self.at:%Y%m%d%H%M%S%f}{self.id}"

    @classmethod
    def parse(cls, cursor: str, id_prefix: str) -> Self:
        """Raises ValueError if this is no cursor among things whose ids have this prefix."""
        if not (found := re.fullmatch(rf"(u?)([0-9]{{20}})({id_prefix}_[0-9a-f]{{32}})", cursor)):
            raise ValueError("no cursor")
        at = datetime.strptime(found[2], "%Y%m%d%H%M%S%f").replace(tzinfo=UTC)
        return cls(at, found[3], "updated" if found[1] else "created")
