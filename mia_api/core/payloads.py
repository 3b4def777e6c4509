"""The plain values that answers are made of, and their stored form.

A game's metadata can be 60 KB, so it is stored once. Stored replies and webhooks hold `true` in its
place, and get it back when they are sent.
"""

from typing import Any

from msgspec import json

Json = dict[str, Any]
FIELD = '"metadata":'  # No string can hold this, because its quotes would be escaped.
LEFT_OUT = f"{FIELD}true"


def dump(value: object) -> str:
    return json.encode(value).decode()


def dump_without_metadata(answer: Json) -> str:
    game, _ = find_game(answer)
    if game and game["metadata"]:
        return dump(answer).replace(FIELD + dump(game["metadata"]), LEFT_OUT)
    return dump(answer)


def find_game(stored: Json) -> tuple[Json | None, Json | None]:
    """The game in a reply or a webhook, if it has one, and a webhook's `data` around it."""
    webhook = stored.get("data")
    game = (webhook or stored).get("game") or stored
    return game if "players" in game else None, webhook
