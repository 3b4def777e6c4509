import json
from datetime import datetime
from types import SimpleNamespace

import pytest

from tests.support.commands import mia_api
from tests.upgrades import dumps, games


@pytest.fixture(params=dumps.since("1.0.0"), ids=dumps.name)
def dump(request):
    return request.param


@pytest.fixture
def upgraded(dump, new_database, api_on, clock):
    """The service on an upgraded dump. `then` is the old release's record."""
    then = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    url = new_database(dump.stem, empty=True)
    dumps.load(url, dump.read_text(encoding="utf-8"))
    done = mia_api(url, "migrate")
    assert done.returncode == 0, done.stderr
    if "resumes_at" in then:  # In older dumps, all that must not expire is dated far ahead.
        clock.set(datetime.fromisoformat(then["resumes_at"]))
    api = api_on(url)
    tables = {
        name: games.table_of(api, game["id"], game["tokens"])
        for name, game in then["games"].items()
    }
    return SimpleNamespace(api=api, tables=tables, then=then, release=dumps.release_of(dump))
