"""What a change to a key's game means for its users: their rows in `seats`, and their totals."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import select

from mia_api.db import tables
from mia_api.db.batching import ForEach
from mia_api.db.database import Database
from mia_api.db.writes import Add, Delete, Insert, Update, Write
from mia_api.games.room import Room
from mia_api.rules.events import LoggedEvent

# A row has its game's status, or one of these once its user no longer has the seat.
LEFT, ERASED = "left", "erased"

_SEAT = tables.seats.c
_LEFT_SEATS = ForEach(
    lambda ids: select(_SEAT.game_id, _SEAT.seat, _SEAT.external_id).where(
        _SEAT.game_id.in_(ids), _SEAT.status == LEFT, ~_SEAT.is_bot
    )
)


def write_change(before: Room | None, room: Room, events: Sequence[LoggedEvent]) -> Iterator[Write]:
    if room.owner is None:
        return
    old, new = _rows(before), _rows(room)
    for seat, row in new.items():
        if seat not in old:
            fixed = {"game_id": room.id, "seat": seat, "owner": room.owner.name}
            joined = {
                "created_at": room.created_at,
                "joined_seq": _seq("player_joined", seat, events),
            }
            if before and seat in before.returned:  # They had left this rematch's lobby.
                yield Delete(tables.seats, {"game_id": room.id, "seat": seat})
            yield Insert(tables.seats, fixed | joined | row)
        elif changed := dict(row.items() - old[seat].items()):
            if "external_id" in changed:  # A merge has handed the seat over.
                changed["has_old_copies"] = True
            yield Update(tables.seats, {"game_id": room.id, "seat": seat}, changed)
    erased = {event.data["seat"] for event in events if event.type == "player_erased"}
    for seat in sorted(erased | (old.keys() - new.keys())):
        gone: dict[str, Any] = {"status": ERASED, "has_token": False}
        if seat not in erased:
            gone |= {"status": LEFT, "left_seq": _seq("player_left", seat, events)}
        yield Update(tables.seats, {"game_id": room.id, "seat": seat}, gone)
    yield from write_totals(before, room)


def write_totals(before: Room | None, after: Room | None) -> Iterator[Write]:
    """Add a game to its users' totals when it finishes, and take it out when it is erased."""
    old, new = _shares(before), _shares(after)
    for shares, others, sign in ((old, new, -1), (new, old, +1)):
        for owner, external_id in shares.keys() - others.keys():
            amounts = {name: sign * amount for name, amount in shares[owner, external_id].items()}
            yield Add(tables.user_totals, {"owner": owner, "external_id": external_id}, amounts)


def find_users_who_left(database: Database, game_id: str) -> dict[int, str]:
    """Find the user of each seat that was given up in this game's lobby."""
    # A crowd of spectators asks at the same moment, so they share a read.
    return {seat: user for _, seat, user in database.rows_of("left seats", _LEFT_SEATS, game_id)}


def find_user(database: Database, room: Room, seat: int) -> str | None:
    """Find the user who has this seat, or gave it up in the lobby."""
    query = select(_SEAT.external_id).filter_by(game_id=room.id, seat=seat)
    rows = database.rows(query.where(_SEAT.status != ERASED, ~_SEAT.is_bot)) if room.owner else ()
    return rows[0].external_id if rows else None


def _rows(room: Room | None) -> dict[int, dict[str, Any]]:
    if room is None:
        return {}
    # Not while the game goes on, or every move would write every seat.
    settled_at = room.updated_at if room.game.status == "finished" else None
    return {
        player.seat: {
            "external_id": seat.external_id,
            "status": room.game.status,
            "is_bot": player.bot is not None,
            "is_banned": player.seat in room.banned_seats,
            "has_token": seat.token_hash is not None,
            "settled_at": settled_at,
            "finished_at": room.finished_at,
        }
        for player in room.game.players
        if (seat := room.seats[player.seat]).external_id
    }


def _shares(room: Room | None) -> dict[tuple[str, str], dict[str, int]]:
    if room is None or room.owner is None or room.game.status != "finished" or room.script:
        return {}
    if room.game.finish_reason == "aborted":
        return {}
    return {
        (room.owner.name, user): {
            "games": 1,
            "wins": int(seat in room.game.winner_seats),
            **room.statistics.of(seat)._asdict(),
        }
        for user, seat in room.users.items()
        if room.game.player(seat).out_reason != "no_show"
    }


def _seq(type: str, seat: int, events: Sequence[LoggedEvent]) -> int:
    return next(each.seq for each in events if each.type == type and each.data["seat"] == seat)
