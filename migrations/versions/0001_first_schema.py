"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _game_id(*, primary_key: bool = False) -> sa.Column[str]:
    of_a_game = sa.ForeignKey("games.id", ondelete="CASCADE")
    return sa.Column("game_id", sa.Text, of_a_game, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "api_keys",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("key_hash", sa.Text, nullable=False),
        sa.Column("webhook_url", sa.Text),
        sa.Column("webhook_secret", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("revoked_at", sa.BigInteger),
    )
    op.create_index("api_keys_by_hash", "api_keys", ["key_hash"], unique=True)

    op.create_table(
        "games",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("visibility", sa.Text, nullable=False),
        sa.Column("owner", sa.Text, sa.ForeignKey("api_keys.name")),
        sa.Column("join_code", sa.Text),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("updated_at", sa.BigInteger, nullable=False),
        sa.Column("deadline", sa.BigInteger),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.create_index("games_by_join_code", "games", ["join_code"], unique=True)
    for column in ("visibility", "owner"):
        op.create_index(f"games_by_{column}", "games", [column, "created_at", "id"])
        op.create_index(
            f"games_by_{column}_and_status", "games", [column, "status", "created_at", "id"]
        )
    has_deadline = sa.text("deadline IS NOT NULL")
    op.create_index(
        "games_by_deadline",
        "games",
        ["deadline"],
        sqlite_where=has_deadline,
        postgresql_where=has_deadline,
    )

    op.create_table(
        "events",
        _game_id(primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )

    op.create_table(
        "external_ids",
        _game_id(primary_key=True),
        sa.Column("external_id", sa.Text, primary_key=True),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_index(
        "external_ids_by_owner", "external_ids", ["owner", "external_id", "created_at", "game_id"]
    )

    op.create_table(
        "replies",
        sa.Column("id", sa.Text, primary_key=True),
        _game_id(),
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.Column("salt", sa.Text, nullable=False),
        sa.Column("token_kinds", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_index("replies_by_game", "replies", ["game_id"])
    op.create_index("replies_by_age", "replies", ["created_at"])

    op.create_table(
        "webhooks",
        sa.Column("id", sa.Text, primary_key=True),
        _game_id(),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("due_at", sa.BigInteger, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("last_error", sa.Text),
    )
    op.create_index("webhooks_by_game", "webhooks", ["game_id"])
    op.create_index("webhooks_by_due_time", "webhooks", ["owner", "due_at"])

    op.create_table(
        "notices",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("game_id", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE")),
        sa.Column("version", sa.Integer, nullable=False),
    )
