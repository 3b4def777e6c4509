from typing import Any

from flask import Response

from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import Answer
from mia_api.notifications import deliveries, feed
from mia_api.notifications.feed import After
from mia_api.web import responses
from mia_api.web.blueprint import Blueprint, InPath, current_parts
from mia_api.web.schemas import notifications

blueprint = Blueprint(
    "Backends", "Hearing of all a key's or a user's games: the feed, and webhooks."
)

_WEBHOOK = InPath(
    "webhook_id",
    "A delivery's `id`.",
    {"type": "string"},
    f"msg_{'0123456789abcdef' * 2}",
    problems=("not_found",),
)
_STREAM = "Server-Sent Events. `event: item` carries a FeedItem, with a cursor as the `id`."


@blueprint.get("/v1/feed", endpoint="readFeed")
@blueprint.arguments(notifications.FeedQuery, location="query", as_kwargs=True)
@blueprint.response(200, notifications.FeedPage)
@blueprint.problems("cursor_expired")
@blueprint.allow(callers.KEY_OR_USER)
def read(call: Call, **page: Any) -> Json:
    """Read the feed

    All that needs attention in a key's games, or in those where a user has a seat. Following
    `cursor` gives every item once, each game's in order. Items are kept for three days.
    """
    return feed.read(call, current_parts().feed_hub, **page)


@blueprint.get("/v1/feed/stream", endpoint="streamFeed")
@blueprint.arguments(notifications.FeedStreamQuery, location="query", as_kwargs=True)
@blueprint.arguments(notifications.FeedStreamHeaders, location="headers", as_kwargs=True)
@blueprint.response(200, {}, content_type="text/event-stream", description=_STREAM)
@blueprint.problems("cursor_expired")
@blueprint.allow(callers.KEY_OR_USER)
def stream(call: Call, after: After = None) -> Response:
    """Follow the feed

    The same items as they come. After 5 s of quiet, a comment goes out with a renewed `id`. It
    ends when the credential is revoked, or the cursor has expired.
    """
    return responses.stream_feed(feed.FeedStream(call, current_parts().feed_hub, after))


@blueprint.get("/v1/webhooks", endpoint="listWebhooks")
@blueprint.arguments(notifications.DeliveriesQuery, location="query", as_kwargs=True)
@blueprint.response(200, notifications.DeliveryPage)
@blueprint.allow(callers.KEYS)
def listing(call: Call, **filters: Any) -> Json:
    """List webhook deliveries

    Those that are pending, and those settled in the last three days. Newest first.
    """
    return deliveries.list_deliveries(call, **filters)


@blueprint.post("/v1/webhooks/<webhook_id>/resend", endpoint="resendWebhook", parameters=[_WEBHOOK])
@blueprint.response(200, notifications.Delivery)
@blueprint.problems("no_webhook_url")
@blueprint.allow(callers.KEYS)
def resend(call: Call, webhook_id: str) -> Answer:
    """Send a webhook again

    At once, with the same id and body, whatever became of it.
    """
    return deliveries.resend(call, webhook_id)
