"""Stored responses and webhooks get the fields that were added after they were written."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from msgspec import DecodeError, json

from mia_api.clock import format_time
from mia_api.db.database import Database
from mia_api.rules.settings import Settings

revision = "0015"
down_revision = "0014"

ROWS_PER_COMMIT = 500

Json = dict[str, Any]

_GAME = dict.fromkeys(
    (
        "starts_at",
        "expires_at",
        "started_at",
        "finished_at",
        "finish_reason",
        "open_dice",
        "rematch_of",
    )
) | {"start_when_full": False, "rematch": True, "labels": {}, "users_only": False, "direction": 1}
_PLAYER = dict.fromkeys(("timeouts", "place", "out_reason", "away", "public_id")) | {
    "invited": False
}


def convert(database: Database, _tell: Callable[[str], None]) -> None:
    """A row that is complete is not written, so a second run only reads what the first has done."""
    for table in ("replies", "webhooks"):
        after: str | None = ""
        while after is not None:
            with database.transaction() as connection:
                after = _convert_some(connection, table, after)


def upgrade() -> None:
    """The tables stay as they are."""


def _convert_some(connection: sa.Connection, table: str, after: str) -> str | None:
    """Return the id of the last row that was read, if there was one."""
    query = f"SELECT id, body, created_at FROM {table} WHERE id > :after ORDER BY id LIMIT :limit"
    rows = connection.execute(sa.text(query), {"after": after, "limit": ROWS_PER_COMMIT}).all()
    changed = []
    for id, text, created_at in rows:
        with suppress(DecodeError):  # A damaged row stays as it is, and soon expires.
            _complete(body := json.decode(text), created_at)
            if body != json.decode(text):
                changed.append({"id": id, "body": json.encode(body).decode()})
    if changed:
        connection.execute(sa.text(f"UPDATE {table} SET body = :body WHERE id = :id"), changed)
    return rows[-1].id if rows else None


def _complete(body: Json, created_at: int) -> None:
    webhook = body.get("data")
    game = (webhook or body).get("game") or body
    if "players" in game:
        _complete_game(game)
        if webhook:
            ids = {player["seat"]: player["external_id"] for player in game["players"]}
            _fill(webhook, {"external_id": ids.get(webhook["seat"])})
    elif webhook:  # It tells of a deletion.
        _fill(webhook, {"reason": None})
    elif body.keys() == {"id", "token"}:  # It signed a user in.
        at = format_time(datetime(1970, 1, 1, tzinfo=UTC) + timedelta(microseconds=created_at))
        body |= {"may": ["join", "quick_play", "rematch"], "created_at": at, "expires_at": None}


def _complete_game(game: Json) -> None:
    _fill(game, _GAME)
    _fill(game["settings"], Settings().by_name())
    for player in game["players"]:
        _fill(player, _PLAYER)
    if game["round"]:
        _fill(game["round"], {"claim_has_dice": True})
    if result := game["last_result"]:
        losers = [result["loser_seat"]] if result["loser_seat"] else []
        _fill(result, {"by_clock": None, "loser_seats": losers, "shown_seat": None})


def _fill(stored: Json, defaults: Json) -> None:
    for name, value in defaults.items():
        stored.setdefault(name, value)
