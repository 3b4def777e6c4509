"""What became of a key's webhooks: listing them, sending one again, and forgetting old ones."""

from mia_api.clock import format_time
from mia_api.core.call import Call
from mia_api.core.paging import PageCursor
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import UnitOfWork, write
from mia_api.errors import Refusal
from mia_api.notifications.store import webhooks
from mia_api.notifications.store.webhooks import Webhook, WebhookStatus


def list_deliveries(
    call: Call,
    limit: int,
    game_id: str | None = None,
    status: WebhookStatus | None = None,
    cursor: PageCursor | None = None,
) -> Json:
    owner = call.require_key().name
    found = webhooks.newest_first(call.service.database, owner, game_id, status, cursor, limit + 1)
    last = found[limit - 1] if found[limit:] else None
    if not webhooks.takes_webhooks(call.service.database, owner):  # since a 410
        found = [each._replace(due_at=None) for each in found]
    return {
        "webhooks": list(map(_show, found[:limit])),
        "next_cursor": last and str(PageCursor(last.created_at, last.id)),
    }


@write
def resend(work: UnitOfWork, id: str) -> Json:
    owner = work.call.require_key().name
    webhook = webhooks.by_id(work.database, owner, id) if id.isprintable() else None
    if webhook is None:
        raise Refusal(
            "not_found",
            "This API key has no webhook with this id. Webhooks are kept for three days.",
        )
    if not webhooks.takes_webhooks(work.database, owner):
        detail = (
            "This API key has no webhook URL, or the URL responded with 410. "
            "Ask the operator to set it."
        )
        raise Refusal("no_webhook_url", detail)
    work.writes.append(webhooks.make_due(id, work.now))
    return _show(webhook._replace(status="pending", due_at=work.now))


def _show(webhook: Webhook) -> Json:
    type, seat = webhook.type_and_seat
    return {
        "id": webhook.id,
        "type": type,
        "game_id": webhook.game_id,
        "seat": seat,
        "status": webhook.status,
        "attempts": webhook.attempts,
        "last_error": webhook.last_error,
        "created_at": format_time(webhook.created_at),
        "next_attempt_at": webhook.due_at and format_time(webhook.due_at),
    }
