"""The limits on joins. One bounds a game's log, and one slows a stranger who would use that up."""

import math

from msgspec.structs import replace

from mia_api.auth import tokens
from mia_api.auth.rate_limits import Requester
from mia_api.core.call import Call
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.errors import Refusal
from mia_api.games import effects
from mia_api.games.room import MOST_JOINS, Join, Room

MOST_JOINS_BY_HOST = 10_000  # Others' joins count too, but cannot use this up.
JOINS_PER_WINDOW = 60
WINDOW_SECONDS = 3600


def require_below_total(call: Call, room: Room) -> None:
    limit = MOST_JOINS_BY_HOST if _is_host(call, room) else MOST_JOINS
    effects.require_below_limit(room, "player_joined", limit)


def count_join(work: UnitOfWork, room: Room, user: str | None) -> Room:
    """Count a join by code. It is kept in the room, so that all servers share the count."""
    call, now = work.call, work.now.timestamp()
    if not work.service.config.rate_limit or (user is None and _is_host(call, room)):
        return room
    key = room.owner.name if room.owner and user else None
    requester = Requester(call.quota_address or call.address, key, user)
    joiner = tokens.digest(room.id + requester.name)[:4]
    recent = [join for join in room.recent_joins if join.at + WINDOW_SECONDS > now]
    if len(theirs := [join.at for join in recent if join.joiner == joiner]) >= JOINS_PER_WINDOW:
        seconds = math.ceil(min(theirs) + WINDOW_SECONDS - now)
        detail = f"Too many joins of this lobby {requester.in_words}. Try again in {seconds} s."
        raise Refusal("rate_limited", detail, retry_after=seconds, limited="joins")
    return replace(room, recent_joins=(*recent, Join(joiner, int(now))))


def _is_host(call: Call, room: Room) -> bool:
    """A key that gets this far is the game's own."""
    return call.key is not None or call.credential_hash == room.host_hash
