"""Revoking the tokens of all a key's games, and what each address has stored in a day."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    generation = sa.Column("game_token_generation", sa.Integer, nullable=False, server_default="0")
    op.add_column("api_keys", generation)
    op.create_table(
        "address_quotas",
        sa.Column("day", sa.BigInteger, primary_key=True),
        sa.Column("address_hash", sa.Text, primary_key=True),
        sa.Column("bytes", sa.BigInteger, nullable=False),
    )
    op.execute("INSERT INTO compatibility (revision, oldest_revision) VALUES ('0012', '0012')")
