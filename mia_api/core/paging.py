"""Cursors for listings, which are sorted by a time and then by id."""

import re
from datetime import UTC, datetime
from typing import Literal, NamedTuple, Self

Order = Literal["created", "updated", "deadline", "finished"]
_PREFIXES: dict[Order, str] = {"created": "", "updated": "u", "deadline": "d", "finished": "f"}
_ORDERS = {prefix: order for order, prefix in _PREFIXES.items()}


class PageCursor(NamedTuple):
    """A place in a listing. Written out, it is a cursor."""

    at: datetime
    id: str
    order: Order = "created"

    def __str__(self) -> str:
        return f"{_PREFIXES[self.order]}{self.at:%Y%m%d%H%M%S%f}{self.id}"

    @classmethod
    def parse(cls, cursor: str, id_prefix: str) -> Self:
        """Raises ValueError if this is no cursor among things whose ids have this prefix."""
        if not (
            found := re.fullmatch(rf"([udf]?)([0-9]{{20}})({id_prefix}_[0-9a-f]{{32}})", cursor)
        ):
            raise ValueError("no cursor")
        at = datetime.strptime(found[2], "%Y%m%d%H%M%S%f").replace(tzinfo=UTC)
        return cls(at, found[3], _ORDERS[found[1]])
