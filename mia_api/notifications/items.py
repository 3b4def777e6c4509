"""An item is one thing that needs a backend's attention. The feed and webhooks both tell of it."""

import secrets
from collections.abc import Callable, Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from mia_api.core import metadata
from mia_api.core.callers import Owner
from mia_api.core.json import Json, moment
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.notifications.store import feed, webhooks
from mia_api.notifications.store.feed import KEY_ITSELF, Reader


class Item(NamedTuple):
    type: str
    game_id: str
    version: int
    seat: int | None = None
    external_id: str | None = None


def publish(
    work: UnitOfWork,
    owner: Owner,
    users: Collection[str],
    items: Sequence[Item],
    about_the_game: Callable[[], Json],
) -> None:
    """Put the items into the feeds of the key and these users, and queue the key's webhooks."""
    readers = [Reader(owner.name, each) for each in (KEY_ITSELF, *users)]
    for item in items:
        id = f"msg_{secrets.token_hex(16)}"  # the same in every feed and in the webhook
        for reader in readers:
            may_know_who = reader.external_id in (KEY_ITSELF, item.external_id)
            seen = item if may_know_who else item._replace(external_id=None)
            work.writes.append(feed.new(reader, id, work.now, seen._asdict()))
        if item.type in owner.webhook_types:
            body = _webhook_body(item, work.now, about_the_game())
            work.writes.append(webhooks.new(id, owner.name, item.game_id, body, work.now))
    if items:
        work.notices |= {reader.topic: 0 for reader in readers}


def _webhook_body(item: Item, at: datetime, about_the_game: Json) -> str:
    data = about_the_game | {"seat": item.seat, "external_id": item.external_id}
    return metadata.dump_without({"type": item.type, "timestamp": moment(at), "data": data})
