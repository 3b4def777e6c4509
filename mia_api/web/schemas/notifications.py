"""The feed, webhooks and their deliveries."""

from functools import partial
from typing import Any, get_args

from marshmallow import ValidationError, fields

from mia_api.auth.store.api_keys import ITEM_TYPES
from mia_api.core.paging import PageCursor
from mia_api.notifications import feed
from mia_api.notifications.feed import After
from mia_api.notifications.store.webhooks import WebhookStatus
from mia_api.web.schemas import meanings
from mia_api.web.schemas.answer_fields import (
    NEXT_CURSOR,
    Boolean,
    DateTime,
    Integer,
    List,
    Nested,
    Open,
    String,
    so_far,
)
from mia_api.web.schemas.answers import Game
from mia_api.web.schemas.fields import Text, about
from mia_api.web.schemas.url_fields import (
    ChoiceInUrl,
    CursorInUrl,
    Query,
    ResumableQuery,
    WholeInUrl,
)

_SEAT = (
    "The seat of the player that this is about. For `turn_started` and `turn_expiring`, it is the "
    "player whose turn it is. For `rematch_created`, it is the player who asked. Null for "
    "`game_started`, `game_finished` and `game_deleted`."
)
_AFTER = (
    "Where to start: a `cursor` from an earlier response of the same feed, or `now` for new items "
    "only. Items are kept for three days, and an older cursor is rejected with `cursor_expired`. "
    "Default: the oldest item that is still kept."
)


class FeedCursorInUrl(fields.Field[After]):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(**about(description, type="string"), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> After:
        try:
            return "now" if value == "now" else feed.FeedCursor.parse(value)
        except ValueError:
            raise ValidationError("Must be a cursor from this feed, or `now`.") from None


class FeedQuery(Query):
    after = FeedCursorInUrl(_AFTER)
    limit = WholeInUrl(1, 500, "The maximum number of items to return.", load_default=100)
    wait = WholeInUrl(
        0,
        60,
        "If there are no items yet, wait up to this many seconds for one (a long poll). Without "
        "it, the response comes at once.",
    )


class FeedStreamQuery(ResumableQuery):
    after = FeedCursorInUrl(_AFTER)


class FeedStreamHeaders(Query):
    after = FeedCursorInUrl(
        "The `id` of the last message that you received, to resume a stream. Unless it is empty, "
        "it overrides the `after` parameter.",
        data_key="Last-Event-ID",
    )


class DeliveriesQuery(Query):
    game_id = Text(1, 255, "Return only the deliveries for the game with this id.")
    status = ChoiceInUrl(
        "DeliveryStatus", get_args(WebhookStatus), "Return only the deliveries with this status."
    )
    limit = WholeInUrl(1, 100, "The maximum number of deliveries to return.", load_default=20)
    cursor = CursorInUrl(partial(PageCursor.parse, id_prefix="msg"))


class FeedItem(Open):
    id = String(
        "The item's id. If the item is also sent as a webhook, this is its `webhook-id` header."
    )
    type = String(f"What happened.{meanings.FEED_ITEM_TYPES}")
    timestamp = DateTime("When the change happened.")
    game_id = String("The id of the game that the item is about.")
    version = Integer(
        "The game's `version` after the change. Several items can have the same version, so use "
        "`id` to recognize a duplicate."
    )
    seat = Integer(_SEAT, null=True)
    external_id = String(
        "Your own id for the player in `seat`, or null if there is none. With a user token, it is "
        "null for every player except that user.",
        null=True,
    )
    reason = String(
        "Why the game was deleted. It is set only for `game_deleted`, and is null if the reason "
        f"was not recorded.{meanings.DELETION_REASONS}",
        null=True,
    )


class FeedPage(Open):
    items = List(fields.Nested(FeedItem), "The feed items, oldest first.")
    cursor = String(
        "Send this as `after` in your next request, to get each item exactly once. A cursor "
        "expires after three days, so use the new one even if `items` is empty."
    )
    has_more = Boolean("True if more items are ready now. To get them, send `cursor` as `after`.")


class Delivery(Open):
    id = String(
        "The id of the delivery. It is the webhook's `webhook-id` header, and the `id` of its "
        "feed item."
    )
    type = String(f"The `type` of the webhook. {so_far(ITEM_TYPES)}")
    game_id = String("The id of the game that the webhook is about.")
    seat = Integer(_SEAT, null=True)
    status = String(
        "Whether the webhook is waiting to be sent or retried (`pending`), was accepted with a "
        "2xx response (`delivered`), or was given up after three days (`abandoned`). "
        f"{so_far(get_args(WebhookStatus))}"
    )
    attempts = Integer("How many times the server has tried to send the webhook.")
    last_error = String(
        "Why the latest attempt failed, such as `HTTP 500` or `connection refused`. Null if it "
        "succeeded, or if there has been no attempt.",
        null=True,
    )
    created_at = DateTime("When the change that caused the webhook happened.")
    next_attempt_at = DateTime(
        "The earliest time of the next attempt. Null unless `status` is `pending`. Also null "
        "while deliveries are stopped because your URL responded with 410.",
        null=True,
    )


class DeliveryPage(Open):
    webhooks = List(
        fields.Nested(Delivery),
        "The deliveries, newest first. Each is listed until three days after it was delivered or "
        "abandoned.",
    )
    next_cursor = String(NEXT_CURSOR, null=True)


class WebhookData(Open):
    game = Nested(
        Game,
        "The game after the change, as the host sees it. Webhooks can arrive out of order, so "
        "compare `version` to find the newest.",
    )
    seat = Integer(_SEAT, null=True)
    external_id = String(
        "Your own id for the player in `seat`, or null if there is none.", null=True
    )


class Webhook(Open):
    type = String(f"What happened.{meanings.WEBHOOK_TYPES}")
    timestamp = DateTime("When the change happened.")
    data = Nested(WebhookData, "The game and the player that the webhook is about.")


class DeletionData(Open):
    game_id = String("The id of the deleted game.")
    seat = Integer("Always null, because a deletion is not about one player.", null=True)
    external_id = String("Always null, because a deletion is not about one player.", null=True)
    reason = String(
        f"Why the game was deleted, or null if it was not recorded.{meanings.DELETION_REASONS}",
        null=True,
    )


class DeletionWebhook(Open):
    type = String("Always `game_deleted`.")
    timestamp = DateTime("When the game was deleted.")
    data = Nested(DeletionData, "Which game was deleted, and why.")
