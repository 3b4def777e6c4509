"""Dump this release's databases for later releases to upgrade: `python -m tests.upgrades`.

Run it once for each release that changes what is stored. Never change a released dump: it
stands for the databases that people have.
"""

import json
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime

from mia_api import __version__
from tests.support.api import Api
from tests.support.backend import everything_in_feed
from tests.support.database import new_key, sql
from tests.support.postgres import ThrowAwayPostgres
from tests.support.receiver import Receiver
from tests.support.server import Server
from tests.support.waiting import eventually
from tests.upgrades import dumps, games

FAR_OFF = int(datetime(2200, 1, 1, tzinfo=UTC).timestamp()) * 1_000_000  # as times are stored


def fill(url):
    """Play the games, and return what a later release must make of them."""
    with closing(Receiver()) as receiver, closing(Server(url, fresh=True)) as server:
        receiver.status = 503
        key = new_key(url, receiver.url)
        tables, retries = games.set_up(Api(server.url), key["key"])
        sql(url, "UPDATE games SET deadline = :then WHERE deadline IS NOT NULL", then=FAR_OFF)
        seen = {
            name: {"id": table.id, "tokens": table.tokens, **games.look_at(table)}
            for name, table in tables.items()
        }
        feed = everything_in_feed(Api(server.url), key["key"])
        eventually(lambda: sql(url, "SELECT min(attempts) FROM webhooks")[0][0])
        server.stop()
    webhooks = {each.headers["webhook-id"]: each.json for each in receiver.deliveries}

    # Whenever the dump is loaded, the same things are due and nothing has expired.
    sql(url, "UPDATE games SET deadline = 0 WHERE id = :id", id=tables["overdue"].id)
    seen["overdue"]["views"] = {}  # it moves on as soon as a server starts
    sql(url, "UPDATE replies SET created_at = :then", then=FAR_OFF)
    sql(url, "UPDATE webhooks SET created_at = :then, due_at = 0", then=FAR_OFF)
    sql(url, "UPDATE feed SET at = :then", then=FAR_OFF)
    sql(url, "UPDATE api_keys SET webhook_url = NULL")  # whoever loads it has their own receiver
    return {"key": key, "retries": retries, "webhooks": webhooks, "feed": feed, "games": seen}


def to_json(value, depth=4, indent=""):
    """Indented only so deep, which gives each view and each event one line."""
    if not (depth and value and isinstance(value, dict | list)):
        return json.dumps(value, ensure_ascii=False)
    inner = indent + " "
    if isinstance(value, list):
        items, ends = [to_json(each, depth - 1, inner) for each in value], "[]"
    else:
        items, ends = [f'"{k}": {to_json(v, depth - 1, inner)}' for k, v in value.items()], "{}"
    return f"{ends[0]}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{ends[1]}"


def main():
    release = dumps.FOLDER / __version__
    if release.exists():
        sys.exit(f"Release {__version__} has its dumps already.")
    files = {}
    with tempfile.TemporaryDirectory() as folder, closing(ThrowAwayPostgres()) as postgres:
        urls = {"sqlite": f"sqlite:///{folder}/mia.db", "postgres": postgres.new_database()}
        for dialect, url in urls.items():
            files[f"{dialect}.json"] = to_json(fill(url)) + "\n"
            files[f"{dialect}.sql"] = dumps.dump(url)
    release.mkdir(parents=True)
    for name, text in files.items():
        (release / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
