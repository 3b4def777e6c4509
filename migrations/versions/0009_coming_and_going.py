"""Who is there, reminders, and bans."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("games", sa.Column("reminder_at", sa.BigInteger))
    _index_where_set("games_by_reminder", "games", "reminder_at")
    op.create_table(
        "presence",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("is_away", sa.Boolean, nullable=False),
        sa.Column("due_at", sa.BigInteger),
    )
    _index_where_set("presence_by_due_time", "presence", "due_at")
    op.create_table(
        "workers",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("leased_until", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "holds",
        sa.Column("presence_id", sa.Text, primary_key=True),
        sa.Column("worker", sa.Text, sa.ForeignKey("workers.id"), primary_key=True),
    )
    op.create_index("holds_by_worker", "holds", ["worker"])
    op.create_table(
        "bans",
        sa.Column(
            "game_id", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("external_id", sa.Text, primary_key=True),
        sa.Column("owner", sa.Text, nullable=False),
    )
    op.create_index("bans_by_user", "bans", ["owner", "external_id"])

    # A lobby that everyone has left is no longer listed. A person is stored with "bot":null.
    op.execute(
        sa.text(
            "UPDATE games SET has_room = false WHERE has_room AND state NOT LIKE :person AND EXISTS"
            " (SELECT 1 FROM events WHERE game_id = games.id AND type = 'player_left')"
        ).bindparams(person='%"bot":null%')
    )
    op.execute("INSERT INTO compatibility (revision, oldest_revision) VALUES ('0009', '0009')")


def _index_where_set(name: str, table: str, column: str) -> None:
    is_set = sa.text(f"{column} IS NOT NULL")
    op.create_index(name, table, [column], sqlite_where=is_set, postgresql_where=is_set)
