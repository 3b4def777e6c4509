"""When each key was last used, what the environment has set of it, and what it may never set."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("api_keys", sa.Column("last_used_at", sa.BigInteger))
    op.add_column("api_keys", sa.Column("old_key_last_used_at", sa.BigInteger))
    op.add_column("api_keys", sa.Column("variables", sa.Text))
    op.create_table("retired_secrets", sa.Column("hash", sa.Text, primary_key=True))
    op.execute(
        "INSERT INTO retired_secrets SELECT key_hash FROM api_keys WHERE revoked_at IS NOT NULL "
        "UNION SELECT old_key_hash FROM api_keys WHERE old_key_hash IS NOT NULL"
    )
