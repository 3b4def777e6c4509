"""What the listings choose by, why a game was deleted, and who has yet to move."""

import json
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

_DAY = 86_400_000_000  # in microseconds
_MOST_JOINS = 1000


def upgrade() -> None:
    op.add_column("feed", sa.Column("reason", sa.Text))
    _change_listings()
    _mark_bans()
    _mark_those_yet_to_move()
    op.execute("INSERT INTO compatibility (revision, oldest_revision) VALUES ('0013', '0013')")


def _change_listings() -> None:
    op.add_column("games", sa.Column("open_until", sa.BigInteger))
    op.add_column("games", sa.Column("listed_at", sa.BigInteger))
    stale_at = f"updated_at + {_DAY}"
    _run(
        f"UPDATE games SET open_until = CASE WHEN deadline < {stale_at} THEN deadline"
        f" ELSE {stale_at} END WHERE has_room"
    )
    for id, state in _read_states(f"has_room AND version >= {_MOST_JOINS}"):
        if state["tally"].get("player_joined", 0) >= _MOST_JOINS:
            _run("UPDATE games SET open_until = NULL WHERE id = :id", id=id)
    _run(
        "UPDATE games SET listed_at = updated_at WHERE visibility = 'public' AND state LIKE :real",
        real='%"script":null%',
    )

    op.drop_index("games_by_visibility_and_status", "games")
    for name, at in (("age", "created_at"), ("change", "listed_at")):
        _index(f"listed_games_by_{name}", ["status", at, "id"], "listed_at IS NOT NULL")
    for whose in ("visibility", "owner"):
        op.drop_index(f"games_with_room_by_{whose}", "games")
        columns = [whose, "open_until", "created_at", "listed_at", "id"]
        _index(f"open_games_by_{whose}", columns, "open_until IS NOT NULL")
    op.execute("ALTER TABLE games DROP COLUMN has_room")


def _mark_bans() -> None:
    banned = sa.Column("is_banned", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("seats", banned)
    for id, state in _read_states("id IN (SELECT game_id FROM bans) AND status != 'deleted'"):
        _write_state(id, state | {"users_only": True})
        for seat in state.get("banned_seats", ()):
            mark = "UPDATE seats SET is_banned = true WHERE game_id = :id AND seat = :seat"
            _run(mark, id=id, seat=seat)


def _mark_those_yet_to_move() -> None:
    """Only a game with a clock can be aborted, so the others' logs are not read."""
    # With `away_seconds` alone a game may have no deadline now, but its players are watched.
    has_a_clock = "deadline IS NOT NULL OR id IN (SELECT game_id FROM presence)"
    for id, state in _read_states(f"status = 'playing' AND ({has_a_clock})"):
        movers = set(_find_movers(id))
        people = (player for player in state["players"] if not player.get("bot"))
        idle = [person for person in people if person["seat"] not in movers]
        for player in idle:
            player["yet_to_move"] = True
        if idle:
            _write_state(id, state)


def _find_movers(id: str) -> Iterator[int]:
    """Each turn begins with one of these events. If the clock made it, a timeout comes first."""
    log = _run("SELECT type, data FROM events WHERE game_id = :id ORDER BY seq", id=id).all()
    for before, event in pairwise(log):
        if before.type == "timed_out":
            continue
        if event.type in ("rolled", "passed"):
            yield json.loads(event.data)["seat"]
        elif event.type == "round_ended":
            result = json.loads(event.data)["result"]
            yield result["loser_seat" if result["kind"] == "concede" else "challenger_seat"]


def _read_states(condition: str) -> Iterator[tuple[str, Any]]:
    for (id,) in _run(f"SELECT id FROM games WHERE {condition}").all():
        yield id, json.loads(_run("SELECT state FROM games WHERE id = :id", id=id).scalar_one())


def _write_state(id: str, state: Any) -> None:
    text = json.dumps(state, ensure_ascii=False, separators=(",", ":"))
    _run("UPDATE games SET state = :state WHERE id = :id", id=id, state=text)


def _run(statement: str, **params: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(statement), params)


def _index(name: str, columns: list[str], where: str) -> None:
    only = sa.text(where)
    op.create_index(name, "games", columns, sqlite_where=only, postgresql_where=only)
