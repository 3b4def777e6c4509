import math
import random
from time import monotonic

import httpx

from mia_client._async.concurrency import sleep
from mia_client.responses import read_retry_after

FIRST_PAUSE = 0.25
LONGEST_PAUSE = 4.0  # After an outage, the service waits 10 s for players to come back.


class Backoff:
    """Pauses that grow, and are partly random so that clients do not all return at once."""

    def __init__(self, seconds: float = math.inf) -> None:
        self._seconds = seconds
        self.reset()

    def reset(self) -> None:
        self._pause = FIRST_PAUSE
        self._until: float | None = None

    async def wait(self, response: httpx.Response | None = None) -> bool:
        """Pause after a failure. Return False at once if there is no time for another attempt."""
        at_least = read_retry_after(response) if response else 0
        now = monotonic()
        if self._until is None:
            self._until = now + self._seconds
        if now + at_least >= self._until:
            return False
        await sleep(max(at_least, min(self._pause * random.uniform(0.5, 1), self._until - now)))
        self._pause = min(2 * self._pause, LONGEST_PAUSE)
        return True
