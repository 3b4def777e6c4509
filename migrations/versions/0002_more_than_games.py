"""A stored reply and a notice need no longer belong to a game."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    with op.batch_alter_table("replies") as replies:
        replies.alter_column("game_id", existing_type=sa.Text, nullable=True)

    op.drop_table("notices")  # they are of use only for a moment
    op.create_table(
        "notices",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("message", sa.Text, nullable=False),
    )
