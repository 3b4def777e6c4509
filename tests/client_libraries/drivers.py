"""Each library behind the Python one's interface, so that one test serves both."""

import asyncio
import json
import re
import subprocess
import threading
import time
from contextlib import ExitStack, closing
from inspect import isawaitable
from pathlib import Path

from mia_client import AsyncClient, Client, NoAnswer, Problem, Update

from tests.client_libraries.network import Network, answer


class Python(ExitStack):
    """The pauses between attempts are noted, and move the clock in place of taking time."""

    package = "mia_client._sync"

    def __init__(self, monkeypatch):
        super().__init__()
        self.pauses = []
        monkeypatch.setattr(f"{self.package}.backoff.sleep", self._sleep)
        monkeypatch.setattr(f"{self.package}.backoff.monotonic", self._tell_time)
        monkeypatch.setattr(f"{self.package}.game.PING_SECONDS", 0.02)

    def connect(self, url, token, **options):
        return self.enter_context(Client(url, token, **options))

    def _sleep(self, seconds):
        self.pauses.append(seconds)

    def _tell_time(self):
        return time.monotonic() + sum(self.pauses)


class Asyncio(Python):
    """Its event loop runs in another thread. Nothing may go wrong there unnoticed."""

    package = "mia_client._async"

    def __init__(self, monkeypatch):
        super().__init__(monkeypatch)
        self._runner, self._faults = asyncio.Runner(loop_factory=asyncio.new_event_loop), []
        self._loop = self._runner.get_loop()
        self._loop.set_exception_handler(lambda _, fault: self._faults.append(fault))
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.callback(self._stop)

    def connect(self, url, token, renew_token=None, **options):
        renew = renew_token and (lambda: asyncio.to_thread(renew_token))
        client = self.run(AsyncClient, url, token, renew_token=renew, **options)
        return self.enter_context(closing(client))

    def run(self, function, *args, **params):
        async def call():
            return await value if isawaitable(value := function(*args, **params)) else value

        value = asyncio.run_coroutine_threadsafe(call(), self._loop).result()
        return value if isinstance(value, dict | tuple | str | int | None) else Awaited(self, value)

    async def _sleep(self, seconds):
        self.pauses.append(seconds)

    def _stop(self):
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._runner.close()
        assert self._faults == []


class Awaited:
    """An object in the event loop."""

    def __init__(self, library, value):
        self._run, self._value = library.run, value

    def __getattr__(self, name):
        name = {"gi_running": "ag_running"}.get(name, name)
        return self._run(getattr, self._value, name)

    def __call__(self, *args, **params):
        return self._run(self._value, *args, **params)

    def __iter__(self):
        return self._run(aiter, self._value)

    def __next__(self):
        try:
            return self._run(anext, self._value)
        except StopAsyncIteration:
            raise StopIteration from None

    def close(self):
        self._run(getattr(self._value, "aclose", None) or self._value.close)

    def __repr__(self):
        return repr(self._value)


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
            backend = self.enter_context(closing(Network(None)))
            backend.spoil("", (answer(200, token) for token in iter(renew_token, None)))
            options["renew_token"] = backend.url
        return self.ask("connect", url, token, {_camel(k): v for k, v in options.items()})

    def ask(self, *command):
        print(json.dumps(command), file=self._node.stdin, flush=True)
        reply = json.loads(self._node.stdout.readline())
        if "error" in reply:
            raise _translate(**reply["error"])
        return Remote(self, reply["object"]) if "object" in reply else reply["value"]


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
