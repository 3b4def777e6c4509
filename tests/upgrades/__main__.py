"""Dump this release's databases for later releases to upgrade: `python -m tests.upgrades`.

Run it once for each release that changes what is stored. Never change a released dump: it
stands for the databases that people have.
"""

import json
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from mia_api import __version__
from mia_api.auth.tokens import make_key
from mia_api.clock import format_time
from tests.support.backend import Backend, everything_in_feed
from tests.support.clock import RunningClock
from tests.support.database import migrated, sql
from tests.support.in_process import InProcess
from tests.support.postgres import ThrowAwayPostgres
from tests.support.receiver import Receiver
from tests.upgrades import dumps, games

# Whoever loads a dump sets their clock to its `resumes_at`, so the real date never matters.
BEGINNING = datetime(2026, 1, 31, 19, 30, tzinfo=UTC)
OUTAGE = timedelta(seconds=90)
EVENTS = "game_started,turn_started,game_finished,player_invited,turn_expiring"


def fill(url, clock):
    """Play the games, and return what a later release must make of them."""
    clock.set(BEGINNING)
    with closing(Receiver()) as receiver, closing(InProcess(migrated(url), clock=clock)) as api:
        receiver.status = 503
        backend = Backend(api, receiver.url, EVENTS)
        club = games.EnvironmentClub(api, make_key())
        tables, retries, tokens = games.set_up(backend, club)
        seen = {
            name: {"id": table.id, "tokens": table.tokens, **games.look_at(table)}
            for name, table in tables.items()
        }
        feed = everything_in_feed(api, backend.key)
        api.advance(seconds=0)  # Every webhook is then tried, and stays pending.
        told = games.look_at_club(club, tables)
        games.die_at_work(backend, club, tables)
    seen["overdue"]["views"] = {}  # It moves on as soon as it is read.

    # A worker's lease goes by real time, and whoever loads the dump has their own receiver.
    sql(url, "UPDATE workers SET leased_until = 0")
    sql(url, "UPDATE api_keys SET webhook_url = NULL")
    return {
        "resumes_at": format_time(clock.now() + OUTAGE),
        "key": {"name": backend.name, "key": backend.key, "webhook_secret": backend.secret},
        "club": told,
        "tokens": tokens,
        "retries": retries,
        "webhooks": {each.headers["webhook-id"]: each.json for each in receiver.deliveries},
        "feed": feed,
        "games": seen,
    }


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
        clock = RunningClock.create(Path(folder, "clock"))
        urls = {"sqlite": f"sqlite:///{folder}/mia.db", "postgres": postgres.new_database()}
        for dialect, url in urls.items():
            files[f"{dialect}.json"] = to_json(fill(url, clock)) + "\n"
            files[f"{dialect}.sql"] = dumps.dump(url)
    release.mkdir(parents=True)
    for name, text in files.items():
        (release / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
