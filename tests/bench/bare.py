"""The ceiling: a Flask route that does nothing, under the service's own gunicorn set-up."""

import resource
import sys

from mia_api.config import Config
from mia_api.server import Server, listen, patch_python


def load():
    from flask import Flask  # after gevent has patched Python

    app = Flask(__name__)
    app.post("/move")(lambda: {"ok": True})
    return app


if __name__ == "__main__":
    listener = listen("127.0.0.1", 0)
    patch_python()
    print(listener.getsockname()[1], flush=True)
    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    Server(load, listener, int(sys.argv[1]), files, Config()).run()
