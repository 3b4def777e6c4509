"""The feed, webhooks that are kept after delivery, keys with a grace time, and quick play."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _partial_index(name: str, table: str, *columns: str, unique: bool = False) -> None:
    where = sa.text(f"{columns[-1]} IS NOT NULL")
    op.create_index(name, table, columns, unique=unique, sqlite_where=where, postgresql_where=where)


def upgrade() -> None:
    for name in ("webhook_types", "old_key_hash", "old_secret"):
        op.add_column("api_keys", sa.Column(name, sa.Text))
    for name in ("webhook_stopped_at", "old_key_until", "old_secret_until"):
        op.add_column("api_keys", sa.Column(name, sa.BigInteger))
    op.create_index("api_keys_by_old_hash", "api_keys", ["old_key_hash"])

    op.add_column("games", sa.Column("queue", sa.Text))
    _partial_index("games_by_queue", "games", "queue", unique=True)

    op.create_table(
        "feed",
        sa.Column("position", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("reader", sa.Text, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("external_id", sa.Text),
        sqlite_autoincrement=True,
    )
    op.create_index("feed_by_reader", "feed", ["owner", "reader", "position"])
    op.create_index("feed_by_game", "feed", ["game_id"])

    _rebuild_webhooks()


def _rebuild_webhooks() -> None:
    """As a new table, because SQLite cannot drop the foreign key to games."""
    op.execute("CREATE TABLE pending_webhooks AS SELECT * FROM webhooks")
    op.drop_table("webhooks")
    op.create_table(
        "webhooks",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("due_at", sa.BigInteger),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("last_error", sa.Text),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("settled_at", sa.BigInteger),
    )
    op.execute(
        "INSERT INTO webhooks SELECT id, game_id, owner, body, created_at, due_at, failures, "
        "last_error, 'pending', NULL FROM pending_webhooks"
    )
    op.drop_table("pending_webhooks")
    op.create_index("webhooks_by_game", "webhooks", ["game_id", "created_at", "id"])
    op.create_index("webhooks_by_status", "webhooks", ["owner", "status", "created_at", "id"])
    _partial_index("webhooks_by_due_time", "webhooks", "owner", "due_at")
    _partial_index("webhooks_by_age", "webhooks", "settled_at")
