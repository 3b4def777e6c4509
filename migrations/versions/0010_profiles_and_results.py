"""Profiles, tokens with limits, several tables in a queue, and when games started and finished.

`games_without_times` finds the games that lack those times. `mia-api migrate` then fills them in.
"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    _add_times()
    _add_profiles()

    op.add_column("user_tokens", sa.Column("may", sa.Text))
    op.add_column("user_tokens", sa.Column("created_at", sa.BigInteger))
    op.add_column("user_tokens", sa.Column("expires_at", sa.BigInteger))
    _index("user_tokens_by_expiry", "user_tokens", ["expires_at"], "expires_at IS NOT NULL")

    op.drop_index("games_by_queue", "games")
    _index("games_by_queue", "games", ["queue", "created_at"], "queue IS NOT NULL")
    _index("seats_in_lobbies", "seats", ["game_id"], "status = 'lobby'")
    op.create_table(
        "guards",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("version", sa.BigInteger, nullable=False),
    )
    op.add_column("jobs", sa.Column("target", sa.Text, nullable=False, server_default=""))
    op.execute("INSERT INTO compatibility (revision, oldest_revision) VALUES ('0010', '0010')")


def _add_times() -> None:
    op.add_column("games", sa.Column("started_at", sa.BigInteger))
    op.add_column("games", sa.Column("finished_at", sa.BigInteger))
    op.add_column("seats", sa.Column("finished_at", sa.BigInteger))
    is_finished = "finished_at IS NOT NULL"
    _index("games_by_finish", "games", ["owner", "finished_at", "id"], is_finished)
    of_a_user = ["owner", "external_id", "status", "finished_at", "game_id"]
    _index("seats_by_user_and_finish", "seats", of_a_user, is_finished)
    lacks_a_time = (
        "(status = 'playing' AND started_at IS NULL OR status = 'finished' AND finished_at IS NULL)"
    )
    _index("games_without_times", "games", ["id"], lacks_a_time)


def _add_profiles() -> None:
    op.create_table(
        "profiles",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("external_id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("public_id", sa.Text),
    )
    op.create_table(
        "avoids",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("external_id", sa.Text, nullable=False),
        sa.Column("avoided", sa.Text, nullable=False),
    )
    op.create_index("avoids_by_user", "avoids", ["owner", "external_id", "avoided"])
    op.create_index("avoids_by_avoided", "avoids", ["owner", "avoided", "external_id"])


def _index(name: str, table: str, columns: list[str], where: str) -> None:
    only = sa.text(where)
    op.create_index(name, table, columns, sqlite_where=only, postgresql_where=only)
