"""Users: their tokens, seats and totals, and the columns that their listings need.

`games.format` marks the games that exist. `mia-api migrate` then upgrades them, which fills
`seats` and `user_totals`.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_TOTALS = (
    "games wins claims lowest_raises mia_claims claims_lifted bluffs_caught claims_faced "
    "challenges challenges_won concessions truths_timed ms_before_truths bluffs_timed "
    "ms_before_bluffs"
)


def upgrade() -> None:
    _add_to_games()
    op.add_column(
        "api_keys", sa.Column("token_generation", sa.Integer, nullable=False, server_default="0")
    )

    op.drop_table("external_ids")
    op.create_table(
        "seats",
        sa.Column("game_id", sa.Text, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("external_id", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("is_bot", sa.Boolean, nullable=False),
        sa.Column("has_token", sa.Boolean, nullable=False),
        sa.Column("joined_seq", sa.Integer, nullable=False),
        sa.Column("left_seq", sa.Integer),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("settled_at", sa.BigInteger),
    )
    for name, column in (
        ("seats_by_user", "created_at"),
        ("seats_by_user_and_change", "settled_at"),
    ):
        op.create_index(name, "seats", ["owner", "external_id", "status", column, "game_id"])

    op.create_table(
        "user_totals",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("external_id", sa.Text, primary_key=True),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in _TOTALS.split()),
    )

    op.create_table(
        "user_tokens",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("token_hash", sa.Text, nullable=False),
        sa.Column("owner", sa.Text, sa.ForeignKey("api_keys.name"), nullable=False),
        sa.Column("external_id", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("generation", sa.Integer, nullable=False),
    )
    op.create_index("user_tokens_by_hash", "user_tokens", ["token_hash"], unique=True)
    op.create_index(
        "user_tokens_by_user", "user_tokens", ["owner", "external_id", "number"], unique=True
    )


def _add_to_games() -> None:
    op.add_column("games", sa.Column("turn_seat", sa.Integer))
    op.add_column(
        "games", sa.Column("has_room", sa.Boolean, nullable=False, server_default=sa.false())
    )
    # The check stops a 1.0.0 server that is still running from writing over an upgraded game.
    op.execute(
        "ALTER TABLE games ADD COLUMN format INTEGER NOT NULL DEFAULT 1 "
        """CHECK (format = 1 OR substr(state, 1, 12) <> '{"format"\\:1,')"""
    )
    is_old = sa.text("format = 1")
    op.create_index(
        "games_to_upgrade", "games", ["id"], sqlite_where=is_old, postgresql_where=is_old
    )
    for column in ("visibility", "owner"):
        op.create_index(
            f"games_with_room_by_{column}",
            "games",
            [column, "created_at", "id"],
            sqlite_where=sa.text("has_room = 1"),
            postgresql_where=sa.text("has_room"),
        )
