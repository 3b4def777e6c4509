"""Webhooks: those that wait to be delivered, and for three days those that are settled."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any, Literal, NamedTuple, get_args

from msgspec import json
from sqlalchemy import bindparam, exists, select, tuple_, union_all

from mia_api.auth.store.api_keys import HAS_RECEIVER, ApiKey
from mia_api.core.paging import PageCursor
from mia_api.db.bulk import change_some, find_earliest, retry_on_deadlock
from mia_api.db.database import AnyRow, Database
from mia_api.db.tables import Moment, api_keys, unindexed, webhooks
from mia_api.db.writes import Delete, Insert, Update

WebhookStatus = Literal["pending", "delivered", "abandoned"]

RETRY_FOR = timedelta(days=3)
KEPT_FOR = timedelta(days=3)  # after being delivered or abandoned

_IS_DUE = webhooks.c.due_at <= bindparam("now")
_TAKES_WEBHOOKS = HAS_RECEIVER & api_keys.c.webhook_stopped_at.is_(None)
_IS_STOPPED = (webhooks.c.status == "pending") & webhooks.c.owner.in_(
    select(api_keys.c.name).where(api_keys.c.webhook_stopped_at.is_not(None))
)

_NEXT_DUE = (
    select(api_keys, webhooks)
    .join(webhooks, webhooks.c.owner == api_keys.c.name)
    .where(_TAKES_WEBHOOKS, webhooks.c.due_at.is_not(None))  # just as its index has it
    .order_by(webhooks.c.due_at)
    .limit(1)
)
_KEYS_WITH_DUE = select(api_keys).where(
    _TAKES_WEBHOOKS, exists().where(webhooks.c.owner == api_keys.c.name, _IS_DUE)
)
_COUNT = (
    webhooks.update()
    .where(webhooks.c.id == bindparam("webhook_id"))
    .values(attempts=webhooks.c.attempts + 1)
)
# Only if it still has our lease: otherwise it has been resent, and is due again.
_SETTLE = webhooks.update().where(
    webhooks.c.id == bindparam("webhook_id"), webhooks.c.due_at == bindparam("leased_until")
)
_STOP = api_keys.update().where(
    api_keys.c.name == bindparam("key_name"), api_keys.c.webhook_url == bindparam("url")
)


def _build_lease(*, newest_first: bool) -> Any:
    due = select(webhooks.c.id).where(webhooks.c.owner == bindparam("key_name"), _IS_DUE)
    due = due.order_by(webhooks.c.due_at.desc() if newest_first else webhooks.c.due_at)
    # On SQLite there is one writer, and nothing to skip.
    chosen = (
        due.limit(bindparam("count"))
        .with_for_update(skip_locked=True)
        .cte()
        .prefix_with("MATERIALIZED")
    )
    leased = webhooks.update().where(webhooks.c.id.in_(select(chosen)))
    return leased.values(due_at=bindparam("until")).returning(webhooks)


_LEASE = {order: _build_lease(newest_first=order) for order in (False, True)}


class Webhook(NamedTuple):
    id: str
    game_id: str
    owner: str
    body: str
    created_at: datetime
    due_at: datetime | None  # while it is being sent, when its lease ends
    attempts: int
    last_error: str | None
    status: WebhookStatus
    settled_at: datetime | None

    @property
    def type_and_seat(self) -> tuple[str, int | None]:
        body = json.decode(self.body)
        return body["type"], body["data"]["seat"]


def new(id: str, owner: str, game_id: str, body: str, now: datetime) -> Insert:
    return Insert(
        webhooks, Webhook(id, game_id, owner, body, now, now, 0, None, "pending", None)._asdict()
    )


def make_due(id: str, now: datetime) -> Update:
    return Update(webhooks, {"id": id}, {"status": "pending", "due_at": now, "settled_at": None})


def keys_with_due(database: Database, now: datetime) -> list[ApiKey]:
    return list(map(ApiKey._make, database.rows(_KEYS_WITH_DUE, {"now": now})))


def next_due(database: Database, but_for: Collection[str]) -> tuple[ApiKey, Webhook] | None:
    """Find the next webhook to be sent, apart from those with these ids."""
    query = _NEXT_DUE.where(webhooks.c.id.not_in(but_for)) if but_for else _NEXT_DUE
    for row in database.rows(query):
        return ApiKey._make(row[: len(api_keys.c)]), Webhook._make(row[len(api_keys.c) :])
    return None


def next_abandonment(database: Database) -> datetime | None:
    created_at = find_earliest(database, webhooks.c.created_at, _IS_STOPPED)
    return created_at and created_at + RETRY_FOR


def takes_webhooks(database: Database, owner: str) -> bool:
    return bool(database.rows(select(api_keys.c.name).filter_by(name=owner).where(_TAKES_WEBHOOKS)))


def lease(
    database: Database, wanted: Mapping[str, int], probing: set[str], now: datetime, until: datetime
) -> list[Webhook]:
    """Take so many due webhooks of each key. One that is not settled `until` then is due again.

    Keys that are `probing` get their newest, which has not yet been seen to fail.
    """
    leased: list[AnyRow] = []
    with database.transaction() as connection:
        for name, count in wanted.items():
            params = {"key_name": name, "count": count, "now": now, "until": until}
            leased += connection.execute(_LEASE[name in probing], params).all()
    return list(map(Webhook._make, leased))


@retry_on_deadlock
def settle(
    database: Database,
    tried: Sequence[tuple[Webhook, Webhook]],
    gone: Sequence[ApiKey],
    now: datetime,
) -> None:
    """Save each webhook as its attempt left it, and stop the receivers that are `gone`."""
    kept = ("status", "due_at", "last_error", "settled_at")
    rows = [
        {"webhook_id": leased.id, "leased_until": leased.due_at}
        | {name: getattr(after, name) for name in kept}
        for leased, after in tried
    ]
    with database.transaction() as connection:
        for key in gone:  # first, as `keys update` locks them in this order too
            stopped = {"key_name": key.name, "url": key.webhook_url, "webhook_stopped_at": now}
            connection.execute(_STOP, stopped)
        connection.execute(_COUNT, [{"webhook_id": leased.id} for leased, _ in tried])
        connection.execute(_SETTLE, rows)


def by_id(database: Database, owner: str, id: str) -> Webhook | None:
    rows = database.rows(select(webhooks).where(webhooks.c.id == id, webhooks.c.owner == owner))
    return Webhook._make(rows[0]) if rows else None


def newest_first(
    database: Database,
    owner: str,
    game_id: str | None,
    status: WebhookStatus | None,
    before: PageCursor | None,
    limit: int,
) -> list[Webhook]:
    at, id = webhooks.c.created_at, webhooks.c.id
    query = select(webhooks).order_by(at.desc(), id.desc())
    if game_id:
        query = query.where(webhooks.c.game_id == game_id, unindexed(webhooks.c.owner) == owner)
    else:
        query = query.where(webhooks.c.owner == owner)
    if before:
        query = query.where(
            tuple_(at, id)
            < tuple_(bindparam("at", before.at, type_=Moment), bindparam("id", before.id))
        )
    # A run of the index for each status. In one statement, or a webhook could be in two or none.
    runs = [
        select(query.where(webhooks.c.status == each).limit(limit).subquery())
        for each in ([status] if status else get_args(WebhookStatus))
    ]
    found = map(Webhook._make, database.rows(union_all(*runs)))
    return sorted(found, key=lambda each: (each.created_at, each.id), reverse=True)[:limit]


def abandon_stopped(database: Database, now: datetime, limit: int) -> int:
    """Give up on up to `limit` old webhooks that wait for a stopped receiver, and say how many."""
    abandon = webhooks.update().values(status="abandoned", due_at=None, settled_at=now)
    is_old = webhooks.c.created_at <= now - RETRY_FOR
    return change_some(database, abandon, webhooks.c.id, _IS_STOPPED, is_old, limit=limit)


def erase_expired(database: Database, now: datetime, limit: int) -> int:
    is_old = webhooks.c.settled_at < now - KEPT_FOR
    return change_some(database, webhooks.delete(), webhooks.c.id, is_old, limit=limit)


def erase_game(game_id: str) -> Delete:
    return Delete(webhooks, {"game_id": game_id})


def purge_game(database: Database, game_id: str, limit: int) -> int:
    """Erase up to `limit` of a deleted game's webhooks, but not the one that tells of that."""
    is_earlier = ~webhooks.c.body.startswith('{"type":"game_deleted"')
    is_its = webhooks.c.game_id == game_id
    return change_some(database, webhooks.delete(), webhooks.c.id, is_its, is_earlier, limit=limit)
