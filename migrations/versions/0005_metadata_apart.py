"""A game's metadata gets a table, so that it is not written again with every move."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    of_a_game = sa.ForeignKey("games.id", ondelete="CASCADE")
    op.create_table(
        "game_metadata",
        sa.Column("game_id", sa.Text, of_a_game, primary_key=True),
        sa.Column("pairs", sa.Text, nullable=False),
    )
