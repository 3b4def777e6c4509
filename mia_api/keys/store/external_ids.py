"""Whether a key has stored anything under an `external_id`."""

from collections.abc import Collection

from sqlalchemy import exists, or_, select

from mia_api.db.database import Database
from mia_api.db.tables import feed, seats, user_tokens

_HOLDING_IDS = (seats.c.external_id, user_tokens.c.external_id, feed.c.reader)


def any_is_known(database: Database, owner: str, ids: Collection[str]) -> bool:
    found = (exists().where(each.table.c.owner == owner, each.in_(ids)) for each in _HOLDING_IDS)
    return bool(database.rows(select(or_(*found)))[0][0])
