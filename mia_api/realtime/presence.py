"""Telling all workers which players this one has seen. `games.absences` draws the conclusions.

A request is only noted in memory, and all notes are written together twice a second. A stream or
long poll is a hold, which is written when it begins and when it ends. One lease covers all of a
worker's holds, so that they end if it dies.
"""

import secrets
import threading
import time
from collections import Counter
from contextlib import suppress
from datetime import timedelta

from mia_api.clock import REAL_TIME
from mia_api.config import Config
from mia_api.db.database import Database
from mia_api.db.outages import GRACE
from mia_api.db.semaphore import FairSemaphore
from mia_api.errors import Conflict, Unavailable
from mia_api.realtime.store import presence_rows
from mia_api.realtime.store.presence_rows import Lease, Signs, id_of

AWAY_AFTER = timedelta(seconds=5)
TIME_TO_ARRIVE = timedelta(seconds=30)  # in a seat that somebody else has taken for the player
FLUSH_SECONDS = 0.5


class Presence:
    def __init__(self, database: Database, config: Config) -> None:
        self._database, self._clock = database, config.clock
        self._lease_seconds = config.time_limits.silence
        # A test server writes each note at once, because its clock may jump at any moment.
        self._is_immediate = config.test_routes
        # How long a note may take to reach the database, and so how long a verdict must wait.
        self.delay = timedelta(seconds=0 if self._is_immediate else 2 * FLUSH_SECONDS)

        self._lock = threading.Lock()
        self._seen: set[str] = set()
        self._holds: Counter[str] = Counter()

        self._flushing = FairSemaphore(1, database.timeout, "presence is being written")
        self._worker = ""
        self._saved_holds: set[str] = set()
        self._renew_at = 0.0
        self.is_behind = False  # The latest flush has failed.

    def note(self, game_id: str, seat: int, holds: int = 0) -> None:
        """Note a request of this player's, with `holds` 1 or -1 if one begins or ends to wait."""
        id = id_of(game_id, seat)
        with self._lock:
            self._seen.add(id)
            self._holds[id] += holds
            if not self._holds[id]:
                del self._holds[id]
        if self._is_immediate:
            with suppress(Unavailable):
                self.flush()

    def keep_up(self) -> None:
        """Write the notes, and end the holds of workers that have died."""
        self.flush()
        presence_rows.end_lapsed_leases(self._database, REAL_TIME.now(), self._clock.now() + GRACE)

    def flush(self) -> None:
        with self._flushing, suppress(Conflict):  # That means that our lease has lapsed.
            with self._lock:
                seen, self._seen, held = self._seen, set(), set(self._holds)
            try:
                self._save(seen, held)
            except (Unavailable, Conflict) as error:
                self.is_behind = isinstance(error, Unavailable)
                self._saved_holds = set()  # They may have lapsed, so they are written anew.
                with self._lock:
                    self._seen |= seen
                raise
            self.is_behind = False

    def _save(self, seen: set[str], held: set[str]) -> None:
        saved, lease = self._saved_holds, None
        if held != saved or (held and time.monotonic() >= self._renew_at):
            if not saved:
                self._worker = secrets.token_hex(8)
            until = REAL_TIME.now() + timedelta(seconds=self._lease_seconds)
            lease = Lease(self._worker, until, is_new=not saved)
            self._renew_at = time.monotonic() + self._lease_seconds / 3
        # A seat that this worker goes on holding needs no other sign.
        signs = Signs((seen | held) - (saved & held), held - saved, saved - held)
        if lease or signs.seen:
            now = self._clock.now()
            presence_rows.save(self._database, lease, signs, now, now + AWAY_AFTER)
        self._saved_holds = held
