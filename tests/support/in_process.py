"""The application in the test's own process, where nothing happens unasked."""

from dataclasses import replace
from datetime import timedelta

from mia_api import background, create_app
from mia_api.config import Config, TimeLimits
from mia_api.schedule import SCHEDULE
from mia_api.test_controls import Advance
from tests.support.api import Api
from tests.support.contract import check_response
from tests.support.quick_start import share_compiled_sql


def limits(**seconds):
    """Time limits for a test. Unless it is about them, a slow machine must not run into any."""
    return replace(TimeLimits(database=30, redis=30, silence=90), **seconds)


class InProcess(Api):
    """Its loops are off. A test ticks them, or lets time pass with `advance`."""

    def __init__(self, database_url, check=check_response, **config):
        config = {"time_limits": limits(), "runs_loops": False} | config
        super().__init__(app=create_app(Config(database_url, **config)), check=check)
        self.database_url = database_url
        self.parts = self.app.extensions["mia_api"]
        self.service = self.parts.service
        self.clock = self.service.clock
        self._loops = background.list_loops(self.parts)
        share_compiled_sql(self.service.database.engine)

    def tick(self, name):
        """Run a loop once, or a task of the schedule until it has no backlog."""
        if name in self._loops:
            return self._loops[name].task()
        [task] = (each for each in SCHEDULE if each.name == name)
        while task.run(self.service):
            pass
        return None

    def send_webhooks(self):
        """One tick of their loop, and the end of each attempt that it begins."""
        self.parts.sender.send_due_and_wait()

    def advance(self, **duration):
        """Move the clock as a test server does, so that all that falls due happens."""
        Advance(self.service, self.parts.sender).run(timedelta(**duration))

    def listen(self):
        """Start the loops by which waiters hear of what they are not told directly."""
        for name in ("listener", "double check"):
            self.service.loops.every(*self._loops[name], name)
        return self

    def close(self):
        self.service.stop()
        self.service.database.engine.dispose()
