"""What the process that commands are forked from has loaded: all that `serve` would."""

import gc
from importlib import import_module

from mia_api import server

server.patch_python()
server.patch_python = lambda: None  # Once is enough, and it is slow.
for name in (
    "mia_api.app",
    "mia_api.cli",
    "mia_api.db.migrate",
    "mia_api.db.postgres",
    "mia_api.keys.actions",
    "mia_api.worker",
    "multiprocessing.popen_fork",
    "sqlalchemy.dialects.postgresql.psycopg",
    "tests.support.commands",
):
    import_module(name)
gc.freeze()  # A collection would otherwise make each child copy all of it.
