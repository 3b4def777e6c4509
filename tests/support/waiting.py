"""Small things that tests of real processes need."""

import re
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor


def eventually(check, seconds=60):
    """Poll until `check` gives something true, and return that. The limit only stops a hang."""
    began = time.monotonic()
    while not (result := check()):
        waited = time.monotonic() - began
        assert waited < seconds, f"still not true after {seconds} s"
        time.sleep(min(0.01 + waited / 10, 0.1))  # Checks would slow down what they wait for.
    return result


def metric(api, name):
    """The value of one line of /metrics."""
    found = re.search(rf"^{re.escape(name)} (.+)$", api.http.get("/metrics").text, re.MULTILINE)
    return float(found[1]) if found else 0


def held(api, *polls):
    """These futures of long polls, once the server holds them and no others."""
    eventually(lambda: metric(api, "mia_waiters") == len(polls))
    assert not any(poll.done() for poll in polls)
    return polls


def all_at_once(*calls):
    """Run the calls in a thread each, released together, and return their results in order."""
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
