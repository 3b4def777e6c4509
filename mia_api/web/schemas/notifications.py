"""The feed, webhooks and their deliveries."""

from functools import partial
from typing import Any, get_args

from marshmallow import ValidationError, fields

from mia_api.auth.store.api_keys import ITEM_TYPES
from mia_api.core.paging import PageCursor
from mia_api.games.room import DeletionReason
from mia_api.notifications import feed
from mia_api.notifications.feed import After
from mia_api.notifications.store.webhooks import WebhookStatus
from mia_api.web.schemas.answer_fields import (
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

_SEAT = "The player that it is about; in `turn_started`, who must act."
_REASON = f"Why it was deleted, or null from before 2.0.0. {so_far(get_args(DeletionReason))}"
_AFTER = "A `cursor` from the feed, or `now`. Default: from the oldest item that is kept."


class FeedCursorInUrl(fields.Field[After]):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(**about(description, type="string"), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> After:
        try:
            return "now" if value == "now" else feed.FeedCursor.parse(value)
        except ValueError:
            raise ValidationError("Must be a cursor that the feed gave, or `now`.") from None


class FeedQuery(Query):
    after = FeedCursorInUrl(_AFTER)
    limit = WholeInUrl(1, 500, "The most items to return.", load_default=100)
    wait = WholeInUrl(0, 60, "The most seconds to hold the request if there are none yet.")


class FeedStreamQuery(ResumableQuery):
    after = FeedCursorInUrl(_AFTER)


class FeedStreamHeaders(Query):
    after = FeedCursorInUrl(
        "The same as `after`, and it wins unless it is empty.", data_key="Last-Event-ID"
    )


class DeliveriesQuery(Query):
    game_id = Text(1, 255, "Only this game's.")
    status = ChoiceInUrl("DeliveryStatus", get_args(WebhookStatus), "Only those with this status.")
    limit = WholeInUrl(1, 100, "The most deliveries to return.", load_default=20)
    cursor = CursorInUrl(partial(PageCursor.parse, id_prefix="msg"))


class FeedItem(Open):
    id = String("Also the `webhook-id` of its webhook, if it has one.")
    type = String(so_far(ITEM_TYPES))
    timestamp = DateTime("When it happened.")
    game_id = String("The game.")
    version = Integer("The game's, after the change that this is part of.")
    seat = Integer(_SEAT, null=True)
    external_id = String("That seat's. A user sees only their own.", null=True)
    reason = String(f"Null but in `game_deleted`. {_REASON}", null=True)


class FeedPage(Open):
    items = List(fields.Nested(FeedItem), "Oldest first.")
    cursor = String("Pass it as `after`. It is renewed even with no items.")
    has_more = Boolean("There are later items than these.")


class Delivery(Open):
    id = String("Its `webhook-id`.")
    type = String(so_far(ITEM_TYPES))
    game_id = String("The game.")
    seat = Integer(_SEAT, null=True)
    status = String(so_far(get_args(WebhookStatus)))
    attempts = Integer("How many have been made.")
    last_error = String("Why the latest one failed, if it did.", null=True)
    created_at = DateTime("When it happened.")
    next_attempt_at = DateTime(
        "At the earliest. Null unless pending, and while a 410 has stopped them.", null=True
    )


class DeliveryPage(Open):
    webhooks = List(fields.Nested(Delivery), "Newest first.")
    next_cursor = String("Null on the last page.", null=True)


class WebhookData(Open):
    game = Nested(Game, "As the host saw it then. `version` tells the newest.")
    seat = Integer(_SEAT, null=True)
    external_id = String("That seat's.", null=True)


class Webhook(Open):
    type = String(so_far(each for each in ITEM_TYPES if each != "game_deleted"))
    timestamp = DateTime("When it happened.")
    data = Nested(WebhookData, "What happened.")


class DeletionData(Open):
    game_id = String("All that is left of the game.")
    seat = Integer("Null.", null=True)
    external_id = String("Null.", null=True)
    reason = String(_REASON, null=True)


class DeletionWebhook(Open):
    type = String("`game_deleted`.")
    timestamp = DateTime("When it happened.")
    data = Nested(DeletionData, "What happened.")
