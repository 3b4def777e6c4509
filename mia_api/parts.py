"""The service, with the parts that only routes and background loops pass on."""

from typing import NamedTuple

from mia_api.core.service import Service
from mia_api.games.live.hub import GameHub
from mia_api.notifications.feed_hub import FeedHub
from mia_api.notifications.sender import WebhookSender


class Parts(NamedTuple):
    service: Service
    game_hub: GameHub
    feed_hub: FeedHub
    sender: WebhookSender
