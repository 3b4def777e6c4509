"""The two databases, each thrown away afterwards, and `mia-api serve` on them."""

import asyncio
import re
import tempfile
from contextlib import closing, contextmanager

import psycopg

from mia_api.config import Serving
from tests.bench import report
from tests.support.postgres import ThrowAwayPostgres
from tests.support.server import Server

WORKERS = Serving.workers


class Sqlite:
    name = "SQLite"
    peer_store_name = "flat files"
    pid = None  # its work is done in the server's own processes

    def __init__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="mia-bench-")

    def new_url(self):
        return f"sqlite:///{self._new_folder()}/mia.db"

    def new_peer_store(self):
        return self._new_folder()

    def close(self):
        self._folder.cleanup()

    def _new_folder(self):
        return tempfile.mkdtemp(dir=self._folder.name)


class Postgres:
    name = "Postgres"
    peer_store_name = "the same Postgres"

    def __init__(self):
        self._cluster = ThrowAwayPostgres(flushes=True)
        self.pid = int((self._cluster.folder / "data/postmaster.pid").read_text().split()[0])

    def new_url(self):
        return self._cluster.new_database()

    def new_peer_store(self):
        return self.new_url()

    async def count_statements(self, seconds):
        """How many it is sent in that time, by its own log. BEGIN and COMMIT count."""
        log = self._cluster.folder / "log"
        self._cluster.configure(log_statement="all")
        await asyncio.sleep(1)
        before = log.stat().st_size
        await asyncio.sleep(seconds)
        lines = log.read_bytes()[before:]
        self._cluster.configure(log_statement="none")
        return len(re.findall(rb"LOG:  (statement|execute)", lines))

    def close(self):
        self._cluster.close()


def tidy_after_loading(url):
    """What Postgres would soon do by itself, in the middle of a measurement."""
    if url.startswith("postgresql"):
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute("VACUUM ANALYZE")
            connection.execute("CHECKPOINT")


@contextmanager
def serving(database, workers=WORKERS, url=None, **variables):
    """The service as it is shipped, on an empty database or at `url`. Its log goes to a file."""
    options = {"workers": workers, "fresh": True} | variables
    with closing(Server(url or database.new_url(), **options)) as server:
        try:
            yield server
        finally:
            # They say why a request failed, or that a figure was taken on a server in trouble.
            last_of_each = {each["event"]: each for each in server.log() if each["level"] != "info"}
            for line in last_of_each.values():
                report.progress(f"the server logged {line}")
