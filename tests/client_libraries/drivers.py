"""Each library behind the Python one's interface, so that one test serves both."""

import json
import re
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

from mia_client import Client, NoAnswer, Problem, Update


class Python(ExitStack):
    """The pauses between attempts are noted, and move the clock in place of taking time."""

    def __init__(self, monkeypatch):
        super().__init__()
        self.pauses = []
        clock = SimpleNamespace(
            sleep=self.pauses.append, monotonic=lambda: time.monotonic() + sum(self.pauses)
        )
        monkeypatch.setattr("mia_client.transport.time", clock)
        monkeypatch.setattr("mia_client.game.PING_SECONDS", 0.02)

    def connect(self, url, token, **options):
        return self.enter_context(Client(url, token, **options))


class JavaScript(ExitStack):
    def __init__(self, *args, folder=None):
        super().__init__()
        command = ["node", Path(__file__).with_name("bridge.mjs"), *args]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self._node = self.enter_context(subprocess.Popen(command, cwd=folder, **pipes))
        self.callback(self._node.kill)

    @property
    def pauses(self):
        return self.ask("pauses")

    def connect(self, url, token, renew_token=None, **options):
        if renew_token:
            self._renew_token, options["renew_token"] = renew_token, True
        return self.ask("connect", url, token, {_camel(k): v for k, v in options.items()})

    def ask(self, *command):
        reply = self._exchange(command)
        while "renew" in reply:
            reply = self._exchange(self._renew_token())
        if "error" in reply:
            raise _translate(**reply["error"])
        return Remote(self, reply["object"]) if "object" in reply else reply["value"]

    def _exchange(self, message):
        print(json.dumps(message), file=self._node.stdin, flush=True)
        return json.loads(self._node.stdout.readline())


class Remote:
    """An object in Node."""

    def __init__(self, node, id):
        self._ask = lambda command, *args: node.ask(command, id, *args)

    def __getattr__(self, name):
        return self._ask("get", _camel(name))

    def __call__(self, *args, **params):
        return self._ask("call", *args, *([params] if params else []))

    def __iter__(self):
        return self._ask("iterate")

    def __next__(self):
        step = self.next()
        if step["done"]:
            raise StopIteration
        return Update(**step["value"]) if "rewound" in step["value"] else step["value"]

    def close(self):
        self._ask("get", "return")()

    def __repr__(self):
        return self._ask("show")


def _translate(name, shown, **fields):
    if name == "Problem":
        error = Problem(fields["status"], {}, fields["requestId"])
        vars(error).update({k: fields[k] for k in ("code", "detail", "params", "errors", "body")})
    else:
        error = {"NoAnswer": NoAnswer, "TypeError": ValueError}.get(name, RuntimeError)()
    error.add_note(shown)
    return error


def _camel(name):
    return re.sub("_(.)", lambda letter: letter[1].upper(), name)
