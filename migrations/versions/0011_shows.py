"""A user's totals count the rolls that they have shown."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    shows = sa.Column("shows", sa.BigInteger, nullable=False, server_default="0")
    op.add_column("user_totals", shows)
    op.execute("INSERT INTO compatibility (revision, oldest_revision) VALUES ('0011', '0011')")
