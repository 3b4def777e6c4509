"""A place in a feed."""

import re
from datetime import UTC, datetime
from typing import NamedTuple, Self

from mia_api.notifications.store.feed import Place

_FORM = re.compile(r"f_([0-9a-f]{8})(0[0-9a-f]{8})([0-9a-f]{1,15})(?:_([0-9a-f]{8}))?")


class Cursor(NamedTuple):
    position: int  # of the last item that was read
    at: datetime  # no unread item is older, so this tells whether any may have been erased
    reader: str  # the start of its feed's topic
    mark: str = ""  # tells that item from any other at its position. 1.1.0's cursors have none.

    @property
    def place(self) -> Place:
        return Place(self.position, self.mark)

    def move_to(self, place: Place) -> Self:
        return self._replace(position=place.position, mark=place.mark)

    def __str__(self) -> str:
        mark = f"_{self.mark}" if self.mark else ""
        return f"f_{self.reader}{int(self.at.timestamp()):09x}{self.position:x}{mark}"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises ValueError if this is no cursor."""
        if not (found := _FORM.fullmatch(text)):
            raise ValueError("no cursor")
        reader, seconds, position, mark = found.groups(default="")
        return cls(int(position, 16), datetime.fromtimestamp(int(seconds, 16), UTC), reader, mark)
