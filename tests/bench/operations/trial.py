"""Timing a case on one of its inputs."""

from contextlib import closing, contextmanager
from statistics import median_low
from time import perf_counter
from typing import NamedTuple

from tests.bench import yardstick
from tests.bench.client import Connection, Failure, expect
from tests.support.contract import operation_for
from tests.support.database import new_key

# A trial ends when it has this many samples and has taken this many seconds, preparation included.
ENOUGH = [(21, 0), (5, 0.2), (3, 0.6), (1, 1.2)]
LONGEST_YARDSTICK = 0.15  # seconds


class Timing(NamedTuple):
    cost: float  # in yardsticks
    ms: float


class Site:
    """A server that cases share, with an API key and the inputs that are made only once."""

    def __init__(self, server, stack):
        self.server = server
        self.stack = stack  # It closes what an input has opened.
        made = new_key(server.database_url)
        self.key, self.owner = made["key"], made["name"]
        self.inputs = {}


class Trial:
    """What a case is given. Requests through `api` are not timed."""

    def __init__(self, case, site, api, is_large):
        self.site, self.server, self.key = site, site.server, site.key
        self.api = api
        self.is_large = is_large
        self._case = case
        self._samples = []

    def __iter__(self):
        began = perf_counter()
        while not any(len(self._samples) >= n and perf_counter() - began >= s for n, s in ENOUGH):
            before = len(self._samples)
            yield before
            if len(self._samples) == before:
                raise Failure("a round of its loop timed nothing")

    def pick(self, small, large):
        return large if self.is_large else small

    async def request(self, method, path, token=None, body=None, headers="", *, commits=True):
        """Time a request, which must be the operation that the case is named after."""
        expect(operation_for(method, path.partition("?")[0])["operationId"], self._case.subject)
        with self.timing(commits=commits and method != "GET"):
            return await self.api.request(method, path, token, body, headers)

    @contextmanager
    def timing(self, *, commits=False):
        began = perf_counter()
        yield
        self.add(perf_counter() - began, commits=commits)

    def add(self, seconds, *, commits=False):
        """Count a time that was taken just now, perhaps by another process."""
        unit = yardstick.measure(min(seconds, LONGEST_YARDSTICK), flushes=commits)
        self._samples.append(Timing(1000 * seconds / unit, 1000 * seconds))

    def median(self):
        return median_of(self._samples)


def median_of(timings):
    return Timing(*map(median_low, zip(*timings, strict=True)))


async def run_case(case, site):
    """Its timing on each of its inputs."""
    timings = []
    for number, words in enumerate(case.inputs):
        with closing(await Connection.to(site.server.port)) as api:
            trial = Trial(case, site, api, is_large=number > 0)
            try:
                await case.run(trial)
            except Failure as failure:
                raise Failure(f"{case.name} ({words}): {failure}") from None
        timings.append(trial.median())
    return timings
