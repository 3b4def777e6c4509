"""Pages of games. Each reads one short run of an index for each status that it wants."""

from datetime import UTC, datetime
from functools import cache
from operator import gt, lt
from typing import Any, Literal, NamedTuple

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Select,
    asc,
    bindparam,
    desc,
    func,
    select,
    tuple_,
    type_coerce,
    union_all,
)

from mia_api.clock import LONG_AGO
from mia_api.core.paging import Order, PageCursor
from mia_api.db.database import Database
from mia_api.db.tables import Moment, games, seats
from mia_api.games.room import Room
from mia_api.games.store.encoding import decode
from mia_api.games.store.queries import ROOMS, ROOMS_WITHOUT_METADATA

NEVER = datetime(9999, 1, 1, tzinfo=UTC)  # A game without a deadline is listed as if it had this.
_HAS_ROOM = games.c.open_until > bindparam("now")


class Listing(NamedTuple):
    """Which games, apart from whose. Each kind gets one statement, which is kept."""

    of: Literal["everyone", "key", "external_id", "user"]  # unlike a user, an id may be a bot's
    statuses: tuple[str, ...] = ()
    has_room: bool = False
    to_act: bool = False
    order: Order = "created"
    with_tests: bool = False  # in the public listing too


def page(
    database: Database,
    listing: Listing,
    owner: str | None,
    external_id: str | None,
    after: PageCursor | None,
    limit: int,
    now: datetime,
    finished_after: datetime | None = None,
) -> list[Room]:
    """Read a page of games: the newest first, or the nearest deadline."""
    since = _end_of_millisecond(finished_after or LONG_AGO)
    params = {"owner": owner, "external_id": external_id, "limit": limit, "finished_after": since}
    position = {"now": now} | ({"at": after.at, "id": after.id} if after else {})
    return list(map(decode, database.rows(_page(listing, bool(after)), params | position)))


def cursor_at(room: Room, order: Order) -> PageCursor:
    times = {
        "created": room.created_at,
        "updated": room.updated_at,
        "deadline": room.deadline,
        "finished": room.finished_at,
    }
    return PageCursor(times[order] or NEVER, room.id, order)


def _end_of_millisecond(at: datetime) -> datetime:
    """Times are shown to the millisecond, and no game is after the `finished_at` that it shows."""
    return at.replace(microsecond=at.microsecond // 1000 * 1000 + 999)


@cache
def _page(listing: Listing, is_resumed: bool) -> Select[Any]:
    direction, follows = (asc, gt) if listing.order == "deadline" else (desc, lt)

    def first(query: Select[Any]) -> Select[Any]:
        return query.order_by(*map(direction, query.selected_columns)).limit(bindparam("limit"))

    runs = []
    for status in listing.statuses or (None,):
        run = (
            _of_games(listing, status)
            if listing.of in ("everyone", "key")
            else _of_seats(listing, status)
        )
        if is_resumed:
            position = tuple_(bindparam("at", type_=Moment), bindparam("id"))
            run = run.where(follows(tuple_(*run.selected_columns), position))
        runs.append(select(first(run).subquery()))
    found = first(select(union_all(*runs).subquery())).subquery()
    columns = ROOMS if listing.of in ("key", "external_id") else ROOMS_WITHOUT_METADATA
    rooms = columns.join_from(found, games, games.c.id == found.c.id)
    return rooms.order_by(direction(found.c.at), direction(found.c.id))


def _of_games(listing: Listing, status: str | None) -> Select[Any]:
    at: ColumnElement[Any] = games.c.created_at
    if listing.of == "key":
        whose = games.c.owner == bindparam("owner")
    elif listing.with_tests or listing.has_room:
        whose = games.c.visibility == "public"
    else:
        whose = games.c.listed_at.is_not(None)
    if listing.order == "finished":  # Naming the status too could lead to the wrong index.
        at = games.c.finished_at
        return _positions(at).where(whose, at > bindparam("finished_after"))
    if listing.order == "updated":
        at = games.c.updated_at if listing.with_tests else games.c.listed_at
    if listing.has_room:
        # Stale lobbies pile up, so a day's open ones are sorted. The sum keeps other indexes out.
        return _positions(type_coerce(at, BigInteger) + 0).where(whose, _HAS_ROOM)
    return _positions(at).where(whose, *([games.c.status == status] if status else []))


def _positions(at: ColumnElement[Any]) -> Select[Any]:
    return select(at.label("at"), games.c.id.label("id"))


def _of_seats(listing: Listing, status: str | None) -> Select[Any]:
    at: ColumnElement[Any] = seats.c.created_at
    about_the_game: list[ColumnElement[bool]] = []
    if listing.order == "updated":
        # Finished games pile up, so they have an index. The others are few, and are sorted.
        at = seats.c.settled_at if status == "finished" else games.c.updated_at
    elif listing.order == "deadline":
        at = func.coalesce(games.c.deadline, bindparam("never", NEVER, type_=Moment))
    elif listing.order == "finished":
        at = seats.c.finished_at
    if listing.to_act:
        about_the_game.append(games.c.turn_seat == seats.c.seat)
    if listing.has_room:
        about_the_game.append(_HAS_ROOM)
    query = select(at.label("at"), seats.c.game_id.label("id")).where(
        seats.c.owner == bindparam("owner"),
        seats.c.external_id == bindparam("external_id"),
        seats.c.status == status,
        ~seats.c.is_banned,
        *([~seats.c.is_bot] if listing.of == "user" else []),
    )
    if listing.order == "finished":
        query = query.where(at > bindparam("finished_after"))
    if about_the_game or (listing.order != "created" and status != "finished"):
        query = query.join_from(seats, games).where(*about_the_game)
    return query
