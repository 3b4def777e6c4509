"""The rolls of games with open dice."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    of_a_game = sa.ForeignKey("games.id", ondelete="CASCADE")
    op.create_table(
        "rolls",
        sa.Column("game_id", sa.Text, of_a_game, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("value", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.execute("INSERT INTO compatibility (revision, oldest_revision) VALUES ('0007', '0007')")
