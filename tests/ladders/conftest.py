import pytest

from tests.ladders.club import Club, assert_counts_are_right


@pytest.fixture
def club(api):
    yield Club(api)
    assert_counts_are_right(api.database_url)
