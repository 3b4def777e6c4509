"""How fast this machine is just now, by work that uses none of our code or our dependencies.

A time divided by the yardstick's can be compared with one from another machine or another day.
Changing the work here makes every recorded figure wrong.
"""

import json
import os
import tempfile
from functools import cache
from time import perf_counter

_DOCUMENT = {
    "rows": [{"number": n, "name": f"Row {n}", "tags": ["a", "b", None]} for n in range(40)]
}


def measure(seconds=0.1, *, flushes=True):
    """The mean ms of one yardstick, over about this long, and over one at least.

    On a busy machine long work loses more of its time to other processes than short work does.
    So measure for about as long as the work took that the result is for.
    A disk's speed varies apart from the processor's, so `flushes` is for work that commits.
    """
    began, done = perf_counter(), 0
    while not done or perf_counter() - began < seconds:
        _compute()
        if flushes:
            _flush()
        done += 1
    return 1000 * (perf_counter() - began) / done


def _compute():
    for _ in range(5):
        json.loads(json.dumps(_rebuild(_DOCUMENT)))


def _flush():
    os.pwrite(_file().fileno(), os.urandom(4096), 0)
    os.fsync(_file().fileno())


def _rebuild(value):
    if isinstance(value, dict):
        return {name.title(): _rebuild(each) for name, each in sorted(value.items())}
    if isinstance(value, list):
        return [_rebuild(each) for each in value]
    return str(value)


@cache
def _file():
    return tempfile.TemporaryFile(prefix="mia-yardstick-")
