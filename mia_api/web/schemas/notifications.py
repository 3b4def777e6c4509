"""The feed, webhooks and their deliveries."""

from typing import Any, get_args

from marshmallow import ValidationError, fields

from mia_api.auth.store.api_keys import ITEM_TYPES
from mia_api.notifications import feed
from mia_api.notifications.feed import After
from mia_api.notifications.store.webhooks import WebhookStatus
from mia_api.web.schemas.answer_fields import Open, described, so_far
from mia_api.web.schemas.answers import Game
from mia_api.web.schemas.fields import Text, about
from mia_api.web.schemas.url_fields import (
    ChoiceInUrl,
    CursorInUrl,
    Query,
    ResumableQuery,
    WholeInUrl,
)

_SEAT = described("The player that it is about; in `turn_started`, who must act.", null=True)


class FeedCursor(fields.Field[After]):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(**about(description, type="string"), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> After:
        try:
            return "now" if value == "now" else feed.FeedCursor.parse(value)
        except ValueError:
            raise ValidationError("Must be a cursor that the feed gave, or `now`.") from None


_AFTER = "A `cursor` from the feed, or `now`. Default: from the oldest item that is kept."


class FeedQuery(Query):
    after = FeedCursor(_AFTER)
    limit = WholeInUrl(1, 500, "The most items to return.", load_default=100)
    wait = WholeInUrl(0, 60, "The most seconds to hold the request if there are none yet.")


class FeedStreamQuery(ResumableQuery):
    after = FeedCursor(_AFTER)


class FeedStreamHeaders(Query):
    after = FeedCursor(
        "The same as `after`, and it wins unless it is empty.", data_key="Last-Event-ID"
    )


class DeliveriesQuery(Query):
    game_id = Text(1, 255, "Only this game's.")
    status = ChoiceInUrl("DeliveryStatus", get_args(WebhookStatus), "Only those with this status.")
    limit = WholeInUrl(1, 100, "The most deliveries to return.", load_default=20)
    cursor = CursorInUrl("msg")


class FeedItem(Open):
    id = fields.String(**described("Also the `webhook-id` of its webhook, if it has one."))
    type = fields.String(**described(so_far(ITEM_TYPES)))
    timestamp = fields.DateTime(**described("When it happened."))
    game_id = fields.String(**described("The game."))
    version = fields.Integer(**described("The game's, after the change that this is part of."))
    seat = fields.Integer(**_SEAT)
    external_id = fields.String(**described("That seat's. A user sees only their own.", null=True))


class FeedPage(Open):
    items = fields.List(fields.Nested(FeedItem), **described("Oldest first."))
    cursor = fields.String(**described("Pass it as `after`. It is renewed even with no items."))
    has_more = fields.Boolean(**described("There are later items than these."))


class Delivery(Open):
    id = fields.String(**described("Its `webhook-id`."))
    type = fields.String(**described(so_far(ITEM_TYPES)))
    game_id = fields.String(**described("The game."))
    seat = fields.Integer(**_SEAT)
    status = fields.String(**described(so_far(get_args(WebhookStatus))))
    attempts = fields.Integer(**described("How many have been made."))
    last_error = fields.String(**described("Why the latest one failed, if it did.", null=True))
    created_at = fields.DateTime(**described("When it happened."))
    next_attempt_at = fields.DateTime(
        **described(
            "At the earliest. Null unless pending, and while a 410 has stopped them.", null=True
        )
    )


class DeliveryPage(Open):
    webhooks = fields.List(fields.Nested(Delivery), **described("Newest first."))
    next_cursor = fields.String(**described("Null on the last page.", null=True))


class WebhookData(Open):
    game = fields.Nested(Game, **described("As the host saw it then. `version` tells the newest."))
    seat = fields.Integer(**_SEAT)
    external_id = fields.String(**described("That seat's.", null=True))


class Webhook(Open):
    type = fields.String(**described(so_far(each for each in ITEM_TYPES if each != "game_deleted")))
    timestamp = fields.DateTime(**described("When it happened."))
    data = fields.Nested(WebhookData, **described("What happened."))


class DeletionData(Open):
    game_id = fields.String(**described("All that is left of the game."))
    seat = fields.Integer(**described("Null.", null=True))
    external_id = fields.String(**described("Null.", null=True))


class DeletionWebhook(Open):
    type = fields.String(**described("`game_deleted`."))
    timestamp = fields.DateTime(**described("When it happened."))
    data = fields.Nested(DeletionData, **described("What happened."))
