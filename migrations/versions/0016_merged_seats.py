"""A merge marks the seats that it has handed over, until their games' copies are rewritten."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    mark = sa.Column("has_old_copies", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("seats", mark)
    # A merge that is under way has not said which of its target's seats were the guest's.
    op.execute(
        "UPDATE seats SET has_old_copies = true WHERE NOT is_bot AND (owner, external_id) IN "
        "(SELECT owner, target FROM jobs WHERE kind = 'merge_users')"
    )
    only = sa.text("has_old_copies")
    columns = ["owner", "external_id"]
    op.create_index(
        "seats_with_old_copies", "seats", columns, sqlite_where=only, postgresql_where=only
    )
