"""Ladders, the tables that wait in rated quick play, and where those have moved."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"

# Each new field of a stored game goes before a switch that the same object has. In a string, the
# quotes would be escaped, and a label's value is never a switch.
_NEW_FIELDS = {"users_only": '"ladder":null,', "invited": '"rating":null,"rating_change":null,'}


def upgrade() -> None:
    _create_ladders()
    _create_matching()
    body = "body"
    for name, new in _NEW_FIELDS.items():
        for old in (f'"{name}":true', f'"{name}":false'):
            body = f"replace({body}, '{old}', '{new}{old}')"
    for table in ("replies", "webhooks"):
        op.get_bind().exec_driver_sql(f"UPDATE {table} SET body = {body}")


def _create_ladders() -> None:
    op.create_table(
        "ladder_entries",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("ladder", sa.Text, nullable=False),
        sa.Column("external_id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("mean", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.Column("played_at", sa.BigInteger, nullable=False),
    )
    by_user = ["external_id", "owner", "ladder"]
    op.create_index("ladder_entries_by_user", "ladder_entries", by_user, unique=True)
    by_rating, only = ["owner", "ladder", "rating", "id"], sa.text("games > 0")
    op.create_index(
        "ladder_entries_by_rating",
        "ladder_entries",
        by_rating,
        sqlite_where=only,
        postgresql_where=only,
    )
    op.create_table(
        "ladder_counts",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("ladder", sa.Text, primary_key=True),
        sa.Column("rating", sa.Integer, primary_key=True),
        sa.Column("entries", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )


def _create_matching() -> None:
    op.create_table(
        "rated_tables",
        sa.Column("game_id", sa.Text, _of_a_game(), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("queue", sa.Text, nullable=False),
        sa.Column("lowest", sa.Integer, nullable=False),
        sa.Column("highest", sa.Integer, nullable=False),
        sa.Column("free_seats", sa.Integer, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("match_at", sa.BigInteger, nullable=False),
    )
    op.create_index("rated_tables_by_queue", "rated_tables", ["queue"])
    op.create_index("rated_tables_by_due_time", "rated_tables", ["match_at"])
    op.create_table(
        "moved_seats",
        sa.Column("old_id", sa.Text, primary_key=True),
        sa.Column("old_seat", sa.Integer, primary_key=True),
        sa.Column("game_id", sa.Text, _of_a_game(), nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("moved_at", sa.BigInteger, nullable=False),
    )
    op.create_index("moved_seats_by_game", "moved_seats", ["game_id"])
    op.create_index("moved_seats_by_age", "moved_seats", ["moved_at"])


def _of_a_game() -> sa.ForeignKey:
    return sa.ForeignKey("games.id", ondelete="CASCADE")
