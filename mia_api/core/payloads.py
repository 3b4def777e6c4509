"""The plain values that answers are made of, and their stored form.

A game's metadata can be 60 KB, so it is stored once. Stored replies and webhooks hold `true` in its
place, and get it back when they are sent.
"""

from typing import Any

import orjson

from mia_api.core.store import replies
from mia_api.db.database import Database

Json = dict[str, Any]
_LEFT_OUT = '"metadata":true'  # which no string can hold, as its quotes would be escaped


class Metadata(dict[str, str]):
    """A game's metadata has a type of its own, so that it can be left out of what is stored."""


def dump_without_metadata(answer: Json) -> str:
    return orjson.dumps(answer, _stand_in, orjson.OPT_PASSTHROUGH_SUBCLASS).decode()


def _stand_in(value: object) -> object:
    if not isinstance(value, Metadata):
        raise TypeError
    return True if value else {}


def find_game(stored: Json) -> tuple[Json | None, Json | None]:
    """The game in a reply or a webhook, if it has one, and a webhook's `data` around it."""
    webhook = stored.get("data")
    game = (webhook or stored).get("game") or stored
    return game if "players" in game else None, webhook


def restore_metadata(database: Database, game_id: str | None, text: str) -> str:
    if game_id is None or _LEFT_OUT not in text:
        return text
    return text.replace(_LEFT_OUT, f'"metadata":{replies.metadata_of(database, game_id)}')
