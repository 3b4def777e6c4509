"""Moves a second at saturation, beside boardgame.io and another checkout."""

import asyncio
import os
from contextlib import AsyncExitStack
from statistics import median

from tests.bench import boardgame, report
from tests.bench.contenders import Phones, Service, Tracked
from tests.bench.databases import serving
from tests.bench.processes import cpu_seconds, machine_cpu_seconds, settle
from tests.support.database import new_key

OURS = "mia-api"
PHONES = "a phone's real move"
TRACKED = "a move with away_seconds"
PEER = "boardgame.io"
BASELINE = "the baseline"

OF_PEER = {"SQLite": 0.65, "Postgres": 1.8}
OF_A_PLAIN_MOVE = 0.75
TRACKED_OF_PLAIN = 0.9
OF_BASELINES_CPU = 0.8
RUN_LIMIT_SECONDS = 300  # only stops a hang


async def measure(database, options, targets):
    async with AsyncExitStack() as stack:
        server = stack.enter_context(serving(database))
        key = new_key(server.database_url)["key"]
        contenders = {OURS: Service(server, options), PHONES: Phones(server, options, key)}
        contenders[TRACKED] = Tracked(server, options)
        if options.baseline:
            its_code = {"PYTHONPATH": os.path.realpath(options.baseline), "PYTHONSAFEPATH": "1"}
            baseline = stack.enter_context(serving(database, **its_code))
            contenders[BASELINE] = Service(baseline, options)
        if options.peer and boardgame.can_run():
            peer = boardgame.peer(database.new_peer_store(), options)
            contenders[PEER] = await stack.enter_async_context(peer)
        runs = await _race(contenders, database, options)
    _show(runs, database, options)
    _judge(runs, database, options, targets)


async def _race(contenders, database, options):
    names = list(contenders)
    runs = {name: [] for name in names}
    for lap in range(options.warmups + options.runs):
        first = lap % len(names)  # nobody always goes first
        for name in names[first:] + names[:first]:
            async with asyncio.timeout(RUN_LIMIT_SECONDS):
                run = await _run(contenders[name], database)
            is_warm = lap >= options.warmups
            report.progress(f"{name}: {run['moves/s']:.0f} moves/s{'' if is_warm else ', warm-up'}")
            if is_warm:
                runs[name].append(run)
    return runs


async def _run(contender, database):
    pids = contender.pids | ({"database": database.pid} if database.pid else {})
    await contender.prepare()
    await settle(pids.values())
    machine = machine_cpu_seconds()
    before = {part: cpu_seconds(pid) for part, pid in pids.items()}
    seconds, latencies = await contender.play()
    used = {part: cpu_seconds(pid) - before[part] for part, pid in pids.items()}
    elsewhere = max(0, machine_cpu_seconds() - machine - sum(used.values()))
    await contender.leave()
    await settle(pids.values())
    p50, p99 = (1000 * report.percentile(latencies, percent) for percent in (50, 99))
    return {
        "moves/s": len(latencies) / seconds,
        "p50 ms": p50,
        "p99 ms": p99,
        **{f"{part} CPU": 1000 * cpu / len(latencies) for part, cpu in used.items()},
        "cores busy elsewhere": elsewhere / seconds,
    }


def _show(runs, database, options):
    def cell(of_contender, figure):
        values = [run[figure] for run in of_contender]
        return report.with_range(values) if figure == "moves/s" else report.number(median(values))

    figures = list(runs[OURS][0])
    report.table(
        f"Moves on {database.name}",
        f"{options.games} games of {options.moves} moves. Medians (lowest to highest) of "
        f"{options.runs} interleaved runs after {options.warmups} to warm up. CPU is in ms a move."
        + (f" {PEER} is on {database.peer_store_name}." if PEER in runs else ""),
        ["", *figures],
        [[name, *(cell(each, figure) for figure in figures)] for name, each in runs.items()],
    )


def _judge(runs, database, options, targets):
    def ratio(one, other, figure="moves/s"):
        """Lap by lap, because the machine's speed changes from one minute to the next."""
        laps = zip(runs[one], runs[other], strict=True)
        return median(first[figure] / second[figure] for first, second in laps)

    name = database.name
    against_peer = f"{name}: moves/s ÷ {PEER}'s on {database.peer_store_name}"
    if PEER in runs:
        targets.at_least(against_peer, ratio(OURS, PEER), OF_PEER[name])
    else:
        why = "Node and npm are not both installed" if options.peer else "--no-peer"
        targets.not_measured(against_peer, why)
    targets.at_least(f"{name}: {PHONES} ÷ a plain one", ratio(PHONES, OURS), OF_A_PLAIN_MOVE)
    targets.at_least(f"{name}: {TRACKED} ÷ a plain one", ratio(TRACKED, OURS), TRACKED_OF_PLAIN)
    if BASELINE in runs:
        cpu = ratio(OURS, BASELINE, "server CPU")
        targets.at_most(
            f"{name}: the server's CPU for a move ÷ {BASELINE}'s", cpu, OF_BASELINES_CPU
        )
