"""Whether more workers or servers make more moves. It guards nothing, so it runs only if named."""

from contextlib import ExitStack

from tests.bench import race
from tests.bench.contenders import BehindNginx, Service
from tests.bench.databases import serving
from tests.support.programs import nginx


async def measure(database, options, _limits):
    with ExitStack() as stack:

        def start(workers, url=None):
            return stack.enter_context(serving(database, workers, url))

        def start_two(by_game):
            servers = [first := start(1), start(1, first.database_url)]
            url = stack.enter_context(nginx(*servers, by_game=by_game))
            return BehindNginx(url, servers, options)

        contenders = {
            "one worker": Service(start(1), options),
            "two workers": Service(start(2), options),
            "two servers behind nginx, in turn": start_two(by_game=False),
            "two servers behind nginx, by game": start_two(by_game=True),
        }
        runs = await race.run(contenders, database, options)
    race.show(f"Layouts on {database.name}", runs, options, "nginx's own CPU is not counted.")
