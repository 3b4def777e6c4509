"""What the process that commands are forked from has loaded: all that `serve` would."""

import gc
import os
import socket
from functools import partial
from importlib import import_module

from gevent import monkey

from mia_api import server

server.patch_python()
server.patch_python = lambda: None  # Once is enough, and it is slow.
for name in (
    "alembic.command",
    "mia_api.app",
    "mia_api.cli",
    "mia_api.db.migrations",
    "mia_api.db.postgres",
    "mia_api.auth.keys",
    "mia_api.server.worker",
    "multiprocessing.popen_fork",
    "sqlalchemy.dialects.postgresql.psycopg",
    "tests.support.commands",
):
    import_module(name)
import_module("tests.support.quick_start").compile_url_builders_late()

# Python 3.14's fork server needs a socket that blocks, so only its children keep gevent's.
os.register_at_fork(after_in_child=partial(setattr, socket, "socket", socket.socket))
socket.socket = monkey.get_original("socket", "socket")

gc.freeze()  # A collection would otherwise make each child copy all of it.
