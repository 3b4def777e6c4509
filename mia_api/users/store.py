"""Finding a user's seats and totals, and changing what is left of them outside the games."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Any, NamedTuple, get_args

from msgspec import json
from sqlalchemy import Select, bindparam, func, select, text, tuple_, union_all

from mia_api.auth.callers import UserId
from mia_api.core.paging import PageCursor
from mia_api.core.payloads import Json
from mia_api.db.batching import ForEach
from mia_api.db.database import Database
from mia_api.db.tables import Moment, events, seats, unindexed, user_totals
from mia_api.db.writes import Delete, Update, Write
from mia_api.games.statistics import Counts
from mia_api.games.store.user_seats import LEFT
from mia_api.rules.state import Status

_IS_THEIRS = (
    (seats.c.owner == bindparam("owner"))
    & (seats.c.external_id == bindparam("external_id"))
    & ~seats.c.is_bot
)


class UserSeat(NamedTuple):
    """A seat that a user has, or has had."""

    game_id: str
    seat: int
    external_id: str
    status: str
    joined_seq: int
    left_seq: int | None
    join: Json | None = None  # the data of the event at `joined_seq`: see `with_joins`


_ANY_SEATS = select(*(seats.c[name] for name in UserSeat._fields if name in seats.c))
_SEATS = _ANY_SEATS.where(_IS_THEIRS)
_WITH_OLD_COPIES = _SEATS.where(text("has_old_copies"))  # just as its index has it
_IN_GAMES = ForEach(
    lambda ids: _ANY_SEATS.where(
        seats.c.game_id.in_(ids),
        unindexed(seats.c.external_id) == bindparam("external_id"),
        ~seats.c.is_bot,
    ).order_by(seats.c.seat)
)
_JOINS = ForEach(
    lambda ids: select(events.c.game_id, events.c.seq, events.c.data).where(
        events.c.game_id.in_(ids), events.c.seq.in_(bindparam("seqs", expanding=True))
    )
)
_GAMES = select(func.count(seats.c.game_id.distinct())).where(_IS_THEIRS)
_TOTALS = select(user_totals).where(
    user_totals.c.owner == bindparam("owner"), user_totals.c.external_id == bindparam("external_id")
)


def totals(database: Database, user: UserId) -> tuple[int, int, Counts]:
    """Read how many games the user has finished, how many they have won, and their counts."""
    for row in database.rows(_TOTALS, user._asdict()):
        return row.games, row.wins, Counts(*(getattr(row, name) for name in Counts._fields))
    return 0, 0, Counts()


def seats_with_status(
    database: Database, user: UserId, status: str, limit: int, *, with_token: bool = False
) -> list[UserSeat]:
    query = _SEATS.where(seats.c.status == status).limit(limit)
    if with_token:
        query = query.where(seats.c.has_token)
    return [UserSeat(*row) for row in database.rows(query, user._asdict())]


def seats_with_old_copies(database: Database, user: UserId, limit: int) -> list[UserSeat]:
    return [UserSeat(*row) for row in database.rows(_WITH_OLD_COPIES.limit(limit), user._asdict())]


def seats_in(database: Database, user: UserId, game_ids: Collection[str]) -> list[UserSeat]:
    """List the user's seats in these games, which must be their key's."""
    if not game_ids:
        return []
    rows = database.rows(*_IN_GAMES(game_ids, external_id=user.external_id))
    return [UserSeat(*row) for row in rows]


def with_joins(database: Database, found: Collection[UserSeat]) -> list[UserSeat]:
    """Call it after the rooms are read, so that their versions cover these events."""
    if not found:
        return []
    seqs = list({each.joined_seq for each in found})
    rows = database.rows(*_JOINS({each.game_id for each in found}, seqs=seqs))
    # A game that is being deleted may have lost its events.
    joins = {(game_id, seq): json.decode(data) for game_id, seq, data in rows}
    return [each._replace(join=joins.get((each.game_id, each.joined_seq), {})) for each in found]


def count_games(database: Database, user: UserId) -> int:
    return int(database.rows(_GAMES, user._asdict())[0][0])


def has_seats(database: Database, user: UserId) -> bool:
    return bool(database.rows(_SEATS.limit(1), user._asdict()))


def games_ever(
    database: Database, user: UserId, before: PageCursor | None, limit: int
) -> list[PageCursor]:
    """List the cursor of each game that the user ever sat in, newest first."""
    params = (
        user._asdict() | {"limit": limit} | ({"at": before.at, "id": before.id} if before else {})
    )
    found = {PageCursor(*row) for row in database.rows(_games_ever(bool(before)), params)}
    return sorted(found, reverse=True)[:limit]


@cache
def _games_ever(is_resumed: bool) -> Select[Any]:
    at, id = seats.c.created_at, seats.c.game_id
    run = select(at, id).distinct().where(_IS_THEIRS).order_by(at.desc(), id.desc())
    if is_resumed:
        run = run.where(tuple_(at, id) < tuple_(bindparam("at", type_=Moment), bindparam("id")))
    runs = (
        run.where(seats.c.status == each).limit(bindparam("limit"))
        for each in (*get_args(Status), LEFT)
    )
    return select(union_all(*(select(each.subquery()) for each in runs)).subquery())


def rename_in_log(game_id: str, seq: int, data: dict[str, Any]) -> Write:
    return Update(events, {"game_id": game_id, "seq": seq}, {"data": json.encode(data).decode()})


def change_left_seat(left: UserSeat, **values: object) -> Write:
    """It conflicts if another request has erased them from this seat, or has handed it over."""
    where = {"game_id": left.game_id, "seat": left.seat, "external_id": left.external_id}
    return Update(seats, where | {"status": LEFT}, values)


def clear_old_copies(rewritten: list[UserSeat]) -> Iterator[Write]:
    for user_seat in rewritten:
        where = {"game_id": user_seat.game_id, "seat": user_seat.seat}
        yield Update(seats, where, {"has_old_copies": False}, may_be_gone=True)


def forget(erased: list[UserSeat]) -> Iterator[Write]:
    for user_seat in erased:
        yield Delete(seats, {"game_id": user_seat.game_id, "seat": user_seat.seat})
