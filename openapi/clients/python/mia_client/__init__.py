"""A client for mia-api. The types of what it takes and gives are in `mia_client.types`."""

from mia_client.client import Client, Feed
from mia_client.errors import NoAnswer, Problem
from mia_client.game import GameClient, Update
from mia_client.listing import Listing

__all__ = ["Client", "Feed", "GameClient", "Listing", "NoAnswer", "Problem", "Update"]
