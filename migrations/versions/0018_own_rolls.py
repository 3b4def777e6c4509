"""A `rolled` event's row keeps the roll, for the player who saw it."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.add_column("events", sa.Column("seen_by", sa.Integer))
    op.add_column("events", sa.Column("roll", sa.Integer))
    # Only games with open dice have kept their rolls so far.
    op.execute(
        "UPDATE events SET (seen_by, roll) = "
        "(SELECT seat, value FROM rolls WHERE game_id = events.game_id AND seq = events.seq) "
        "WHERE type = 'rolled' AND (game_id, seq) IN (SELECT game_id, seq FROM rolls)"
    )
