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
    "Backends", "Follow all games of an API key or a user, with the feed or webhooks."
)

_WEBHOOK = InPath(
    "webhook_id",
    "The webhook's `id`, which is also its `webhook-id` header.",
    {"type": "string"},
    f"msg_{'0123456789abcdef' * 2}",
    problems=("not_found",),
)
_STREAM = "Server-Sent Events. A message with `event: item` has a FeedItem as its data."


@blueprint.get("/v1/feed", endpoint="readFeed")
@blueprint.arguments(notifications.FeedQuery, location="query", as_kwargs=True)
@blueprint.response(200, notifications.FeedPage)
@blueprint.problems("cursor_expired")
@blueprint.allow(callers.KEY_OR_USER)
def read(call: Call, **page: Any) -> Json:
    """Read the feed

    Returns notifications about many games at once, such as `turn_started` and `game_finished`. An
    API key gets the items of all its games. A user token gets the items of the games in which its
    user has a seat. Add `wait` to long poll until there is an item.

    Send the `cursor` of each response as `after` in the next request. You then get every item
    exactly once, and the items of each game in order.

    - A cursor works only for the API key or the user that received it.
    - A user sees no `external_id` except their own.
    - A user also gets the item that says that they have left a game. A banned user gets nothing
      about the game after that.
    - When a game is deleted, one `game_deleted` item replaces all its items and webhooks. Users who
      had left its lobby get that item too.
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

    Streams the items of `GET /v1/feed` as Server-Sent Events. The `id` of each message is a cursor.
    To resume, reconnect with the last `id` in the `Last-Event-ID` header or in `after`.

    - After 5 seconds without an item, the server sends a comment with a fresh `id`. So the cursor
      of an open stream does not get too old.
    - The stream ends when your credential is revoked or expires, and when the server stops or needs
      room for other clients.
    - The stream also ends if the database loses items that you have received, as in a restore from
      a backup. When you reconnect, you get `cursor_expired`.
    """
    return responses.stream_feed(feed.FeedStream(call, current_parts().feed_hub, after))


@blueprint.get("/v1/webhooks", endpoint="listWebhooks")
@blueprint.arguments(notifications.DeliveriesQuery, location="query", as_kwargs=True)
@blueprint.response(200, notifications.DeliveryPage)
@blueprint.allow(callers.KEYS)
def listing(call: Call, **filters: Any) -> Json:
    """List webhook deliveries

    Lists the webhooks of your API key, newest first, so that you can check whether they arrived.
    Each has a `status`, the number of `attempts` and the `last_error`, such as `HTTP 500` or
    `connection refused`. A webhook stays in the list for three days after it was delivered or
    abandoned.

    If a webhook is late or does not arrive:

    - A failed webhook is retried after about 2 seconds. The delay then doubles each time, up to an
      hour, and is never shorter than your `Retry-After`. After three days the webhook is
      `abandoned`.
    - If your receiver responds with 410, all deliveries stop until the operator sets `--webhook`
      again or changes `MIA_WEBHOOK_URL`. The webhooks wait for up to three days, and their
      `next_attempt_at` is null.
    - A server with `MIA_WEBHOOKS=off` sends no webhooks. They stay `pending`.
    - Each worker process sends up to 8 webhooks at a time for each API key. After 8 failures in a
      row it sends one at a time, up to 10 seconds apart, until one succeeds.
    - The server connects directly to your receiver, and ignores `HTTPS_PROXY`. It trusts the
      system's certificates, or those in `SSL_CERT_FILE`.
    """
    return deliveries.list_deliveries(call, **filters)


@blueprint.post("/v1/webhooks/<webhook_id>/resend", endpoint="resendWebhook", parameters=[_WEBHOOK])
@blueprint.response(200, notifications.Delivery)
@blueprint.problems("no_webhook_url")
@blueprint.allow(callers.KEYS)
def resend(call: Call, webhook_id: str) -> Answer:
    """Send a webhook again

    Queues the webhook to be sent again now, with the same `webhook-id` and body. This works whether
    it is pending, delivered or abandoned. To see the outcome, call `GET /v1/webhooks`.
    """
    return deliveries.resend(call, webhook_id)
