"""When each API key was last used. A request notes it in memory, and a loop saves it."""

from contextlib import suppress
from datetime import datetime

from mia_api.auth.store import api_keys
from mia_api.auth.store.api_keys import Use
from mia_api.db.database import Database
from mia_api.errors import Unavailable


class KeyUses:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._latest: dict[tuple[str, str], datetime] = {}
        self._saved: set[Use] = set()

    def note(self, name: str, key_hash: str, at: datetime) -> None:
        self._latest[name, key_hash] = at

    def save(self) -> None:
        """Only the minute is kept, so even a busy key costs one write a minute."""
        uses = {
            Use(name, key_hash, at.replace(second=0, microsecond=0))
            for (name, key_hash), at in self._latest.copy().items()
        }
        if new := uses - self._saved:
            api_keys.save_uses(self._database, new)
        self._saved = uses

    def save_if_possible(self) -> None:
        """A process that is ending has no later chance."""
        with suppress(Unavailable):
            self.save()
