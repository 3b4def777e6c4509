import json
from datetime import datetime
from functools import cache
from types import SimpleNamespace

import pytest

from tests.support.commands import mia_api
from tests.upgrades import dumps, games


@pytest.fixture(params=dumps.since("1.0.0"), ids=dumps.name)
def dump(request):
    return request.param


@pytest.fixture(scope="session")
def get_upgraded(new_template):
    """Gives the URL of a dump's database after `mia-api migrate`, for copying."""

    @cache
    def get(dump):
        dumps.load(url := new_template(dump.stem), dump.read_text(encoding="utf-8"))
        done = mia_api(url, "migrate")
        assert done.returncode == 0, done.stderr
        return url

    return get


@pytest.fixture
def upgraded(dump, get_upgraded, new_database, api_on, clock):
    """The service on an upgraded dump. `then` is the old release's record."""
    then = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    if "resumes_at" in then:  # In older dumps, all that must not expire is dated far ahead.
        clock.set(datetime.fromisoformat(then["resumes_at"]))
    api = api_on(new_database(dump.stem, copy_of=get_upgraded(dump)))
    tables = {
        name: games.table_of(api, game["id"], game["tokens"])
        for name, game in then["games"].items()
    }
    return SimpleNamespace(api=api, tables=tables, then=then, release=dumps.release_of(dump))
