"""A schema says which earlier releases can still run on it."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "compatibility",
        sa.Column("revision", sa.Text, primary_key=True),
        sa.Column("oldest_revision", sa.Text, nullable=False),
        sa.Column("probed_at", sa.BigInteger),
    )
    op.execute("INSERT INTO compatibility (revision, oldest_revision) VALUES ('0006', '0006')")
