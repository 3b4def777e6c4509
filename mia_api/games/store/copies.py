"""The copies of a game that stored replies and webhooks hold, for when they must be rewritten."""

from collections.abc import Callable, Collection, Iterator

from msgspec import json
from sqlalchemy import select

from mia_api.core.payloads import Json, find_game
from mia_api.db.database import Database
from mia_api.db.tables import replies, webhooks
from mia_api.db.writes import Update

ROWS_PER_READ = 100

# Changes a game in place, and the `data` around it if that is a webhook's.
CopyChange = Callable[[Json, Json | None], None]


def rewrite(
    database: Database, game_ids: Collection[str], change: CopyChange
) -> Iterator[list[Update]]:
    """In batches, the updates that apply `change` to each copy of these games.

    An update conflicts if its copy has changed since it was read, so it undoes nobody's change.
    """
    for table in (replies, webhooks):
        ids = [
            row.id for row in database.rows(select(table.c.id).where(table.c.game_id.in_(game_ids)))
        ]
        for first in range(0, len(ids), ROWS_PER_READ):
            wanted = table.c.id.in_(ids[first : first + ROWS_PER_READ])
            yield [
                Update(table, {"id": id, "body": body}, {"body": new})
                for id, body in database.rows(select(table.c.id, table.c.body).where(wanted))
                if (new := _apply(body, change)) != body
            ]


def _apply(text: str, change: CopyChange) -> str:
    body = json.decode(text)
    game, webhook = find_game(body)
    if game:
        change(game, webhook)
    return json.encode(body).decode()
