"""Moves a second at saturation, beside boardgame.io and a baseline."""

import os
from contextlib import AsyncExitStack

from tests.bench import boardgame, race
from tests.bench.contenders import Phones, Service, Tracked
from tests.bench.databases import serving
from tests.support.database import new_key
from tests.upgrades.old_servers import check_out, has_history

OURS = "mia-api"
PHONES = "a phone's real move"
TRACKED = "a move with away_seconds"
PEER = "boardgame.io"
RELEASE = "1.2.0"

OF_PEER = {"SQLite": 0.95, "Postgres": 1.8}
OF_A_PLAIN_MOVE = 0.55
TRACKED_OF_PLAIN = 0.8
OF_RELEASES_CPU, OF_RELEASES_SPEED = 0.93, 1.03


async def measure(database, options, limits):
    async with AsyncExitStack() as stack:
        server = stack.enter_context(serving(database))
        key = new_key(server.database_url)["key"]
        contenders = {OURS: Service(server, options), PHONES: Phones(server, options, key)}
        contenders[TRACKED] = Tracked(server, options)
        for name, code in _find_baselines(options).items():
            contenders[name] = Service(stack.enter_context(serving(database, **code)), options)
        if options.peer and boardgame.can_run():
            peer = boardgame.peer(database.new_peer_store(), options)
            contenders[PEER] = await stack.enter_async_context(peer)
        runs = await race.run(contenders, database, options)
    note = f"{PEER} is on {database.peer_store_name}." if PEER in runs else ""
    race.show(f"Moves on {database.name}", runs, options, note)
    _judge(runs, database, options, limits)


def _find_baselines(options):
    """They run on this Python, with as many workers as ours."""
    found = {RELEASE: check_out(RELEASE)} if has_history(RELEASE) else {}
    if folder := options.baseline:
        found[folder] = {"PYTHONPATH": os.path.realpath(folder), "PYTHONSAFEPATH": "1"}
    return found


def _judge(runs, database, options, limits):
    name, ours = database.name, runs[OURS]
    against_peer = f"{name}: moves/s ÷ {PEER}'s on {database.peer_store_name}"
    if PEER in runs:
        limits.at_least(against_peer, race.ratio(ours, runs[PEER]), OF_PEER[name])
    else:
        why = "Node and npm are not both installed" if options.peer else "--no-peer"
        limits.not_measured(against_peer, why)
    for kind, least in ((PHONES, OF_A_PLAIN_MOVE), (TRACKED, TRACKED_OF_PLAIN)):
        limits.at_least(f"{name}: {kind} ÷ a plain one", race.ratio(runs[kind], ours), least)
    of_cpu = f"{name}: the server's CPU for a move ÷ {RELEASE}'s"
    if RELEASE in runs:
        limits.at_most(of_cpu, race.ratio(ours, runs[RELEASE], "server CPU"), OF_RELEASES_CPU)
        speed = race.ratio(ours, runs[RELEASE])
        limits.at_least(f"{name}: moves/s ÷ {RELEASE}'s", speed, OF_RELEASES_SPEED)
    else:
        limits.not_measured(of_cpu, "this checkout has no history")
