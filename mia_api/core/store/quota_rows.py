"""The bytes that each address has stored on each day."""

from datetime import datetime, timedelta

from sqlalchemy import bindparam, select

from mia_api.db.bulk import change_some
from mia_api.db.database import Database
from mia_api.db.tables import address_quotas
from mia_api.db.writes import Add

_BYTES = select(address_quotas.c.bytes).filter_by(
    address_hash=bindparam("address_hash"), day=bindparam("day")
)


def read(database: Database, address_hash: str, day: datetime) -> int:
    rows = database.rows(_BYTES, {"address_hash": address_hash, "day": day})
    return rows[0].bytes if rows else 0


def add(address_hash: str, day: datetime, bytes: int) -> Add:
    return Add(address_quotas, {"address_hash": address_hash, "day": day}, {"bytes": bytes})


def erase_expired(database: Database, now: datetime, limit: int) -> int:
    key, is_old = address_quotas.c.address_hash, address_quotas.c.day <= now - timedelta(days=1)
    return change_some(database, address_quotas.delete(), key, is_old, limit=limit)
