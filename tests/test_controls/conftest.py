import pytest

from mia_api.games.store import next_rolls


@pytest.fixture
def own_api(own_api):
    """With the test routes."""
    return lambda **config: own_api(test_routes=True, **config)


@pytest.fixture
def api(api):
    next_rolls.create_table(api.service.database)
    return api
