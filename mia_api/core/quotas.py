"""How much an address may store in a day without an API key.

It is counted in the database, in the commit of each game. So it holds across workers and restarts,
and a request that is rejected or repeated costs nothing.
"""

import math
from datetime import timedelta

from mia_api.auth.rate_limits import Requester
from mia_api.auth.tokens import digest
from mia_api.core.store import quota_rows
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.errors import Refusal

BYTES_PER_DAY = 100_000_000
LEAST_BYTES_PER_GAME = 10_000


def charge_for_game(work: UnitOfWork, copied_bytes: int = 0) -> None:
    """Count a new game: the request's body, and whatever it copies from another game."""
    call = work.call
    if call.key or call.user or call.quota_address is None or not work.service.config.rate_limit:
        return
    address = digest(Requester(call.quota_address).name)
    today = work.now.replace(hour=0, minute=0, second=0, microsecond=0)
    if quota_rows.read(work.database, address, today) >= BYTES_PER_DAY:
        seconds = math.ceil((today + timedelta(days=1) - work.now).total_seconds())
        detail = (
            f"Your address has reached the daily limit of {BYTES_PER_DAY // 10**6} MB of games. "
            "Try again after midnight UTC, or use an API key."
        )
        raise Refusal("rate_limited", detail, retry_after=seconds, limited="games_per_day")
    cost = max(LEAST_BYTES_PER_GAME, call.body_bytes + copied_bytes)
    work.writes.append(quota_rows.add(address, today, cost))
