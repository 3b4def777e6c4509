"""Pages of games. Each reads one short run of an index for each status that it wants."""

from functools import cache
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Select, bindparam, select, tuple_, union_all

from mia_api.core.paging import Order, PageCursor
from mia_api.db.database import Database
from mia_api.db.tables import Moment, games, seats
from mia_api.games.room import Room
from mia_api.games.store.encoding import decode
from mia_api.games.store.queries import ROOMS, ROOMS_WITHOUT_METADATA


class Listing(NamedTuple):
    """Which games, apart from whose. Each kind gets one statement, which is kept."""

    of: Literal["everyone", "key", "external_id", "user"]  # unlike a user, an id may be a bot's
    statuses: tuple[str, ...] = ()
    has_room: bool = False
    to_act: bool = False
    order: Order = "created"


def page(
    database: Database,
    listing: Listing,
    owner: str | None,
    external_id: str | None,
    before: PageCursor | None,
    limit: int,
) -> list[Room]:
    """Read a page of games, newest first."""
    params = {"owner": owner, "external_id": external_id, "limit": limit}
    position = {"at": before.at, "id": before.id} if before else {}
    return list(map(decode, database.rows(_page(listing, bool(before)), params | position)))


@cache
def _page(listing: Listing, is_resumed: bool) -> Select[Any]:
    def newest(query: Select[Any]) -> Select[Any]:
        at, id = query.selected_columns
        return query.order_by(at.desc(), id.desc()).limit(bindparam("limit"))

    runs = []
    for status in listing.statuses or (None,):
        run = (
            _of_games(listing, status)
            if listing.of in ("everyone", "key")
            else _of_seats(listing, status)
        )
        if is_resumed:
            position = tuple_(bindparam("at", type_=Moment), bindparam("id"))
            run = run.where(tuple_(*run.selected_columns) < position)
        runs.append(select(newest(run).subquery()))
    found = newest(select(union_all(*runs).subquery())).subquery()
    columns = ROOMS if listing.of in ("key", "external_id") else ROOMS_WITHOUT_METADATA
    rooms = columns.join_from(found, games, games.c.id == found.c.id)
    return rooms.order_by(found.c.at.desc(), found.c.id.desc())


def _of_games(listing: Listing, status: str | None) -> Select[Any]:
    whose = (
        games.c.owner == bindparam("owner")
        if listing.of == "key"
        else games.c.visibility == "public"
    )
    query = select(games.c.created_at.label("at"), games.c.id.label("id")).where(whose)
    if listing.has_room:  # which only a lobby has, and which has its own index
        return query.where(games.c.has_room)
    return query.where(games.c.status == status) if status else query


def _of_seats(listing: Listing, status: str | None) -> Select[Any]:
    at = seats.c.created_at
    about_the_game: list[ColumnElement[bool]] = []
    if listing.order == "updated":
        # Finished games pile up, so they have an index. The others are few, and are sorted.
        at = seats.c.settled_at if status == "finished" else games.c.updated_at
    if listing.to_act:
        about_the_game.append(games.c.turn_seat == seats.c.seat)
    if listing.has_room:
        about_the_game.append(games.c.has_room)
    query = select(at.label("at"), seats.c.game_id.label("id")).where(
        seats.c.owner == bindparam("owner"),
        seats.c.external_id == bindparam("external_id"),
        seats.c.status == status,
        *([~seats.c.is_bot] if listing.of == "user" else []),
    )
    if about_the_game or at.table is games:
        query = query.join_from(seats, games).where(*about_the_game)
    return query
