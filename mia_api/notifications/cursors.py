"""A place in a feed."""

import re
from datetime import UTC, datetime
from typing import NamedTuple, Self


class Cursor(NamedTuple):
    position: int  # of the last item that was read
    at: datetime  # no unread item is older, so this tells whether any may have been erased
    reader: str  # the start of its feed's topic

    def __str__(self) -> str:
        return f"f_{self.reader}{int(self.at.timestamp()):09x}{self.position:x}"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises ValueError if this is no cursor."""
        if not (found := re.fullmatch(r"f_([0-9a-f]{8})(0[0-9a-f]{8})([0-9a-f]{1,15})", text)):
            raise ValueError("no cursor")
        return cls(int(found[3], 16), datetime.fromtimestamp(int(found[2], 16), UTC), found[1])
