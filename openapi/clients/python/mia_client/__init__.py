"""A client for mia-api. The types of what it takes and gives are in `mia_client.types`."""

from mia_client._async.client import AsyncClient, AsyncFeed
from mia_client._async.game import AsyncGameClient
from mia_client._async.listing import AsyncListing
from mia_client._sync.client import Client, Feed
from mia_client._sync.game import GameClient
from mia_client._sync.listing import Listing
from mia_client.errors import NoAnswer, Problem
from mia_client.update import Update

__all__ = [
    "AsyncClient",
    "AsyncFeed",
    "AsyncGameClient",
    "AsyncListing",
    "Client",
    "Feed",
    "GameClient",
    "Listing",
    "NoAnswer",
    "Problem",
    "Update",
]
