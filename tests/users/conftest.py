import pytest

from tests.support.backend import Backend


@pytest.fixture
def backend(api):
    return Backend(api)
