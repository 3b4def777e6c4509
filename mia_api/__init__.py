"""An HTTP API that hosts games of Mia, the two-dice bluffing game."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

    from mia_api.config import Config

__version__ = "2.0.0"


def create_app(config: "Config | None" = None) -> "Flask":
    """The WSGI application, configured from the environment unless `config` is given."""
    # Imported late: psycopg cooperates with gevent only if gevent has patched Python first.
    from mia_api.app import build

    return build(config)
