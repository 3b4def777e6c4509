"""What a change must leave alone: other keys, users, seats, bots and games."""

import pytest

from mia_api.auth.store.api_keys import ITEM_TYPES
from tests.absence.conftest import open_stream, workers  # noqa: F401
from tests.support.backend import Backend


@pytest.fixture
def backend(api, receiver):
    """Its webhooks are stored until a test sends them."""
    return Backend(api, receiver.url, events=",".join(ITEM_TYPES))


@pytest.fixture
def other(api, receiver):
    """Another key, whose users may have the same ids."""
    return Backend(api, receiver.url, events=",".join(ITEM_TYPES))
