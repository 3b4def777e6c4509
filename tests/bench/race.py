"""Contenders make the same moves in turn, lap after lap, on servers that stay up."""

import asyncio
from statistics import median

from tests.bench import report
from tests.bench.processes import cpu_seconds, machine_cpu_seconds, settle

RUN_LIMIT_SECONDS = 300  # only stops a hang


async def run(contenders, database, options):
    names = list(contenders)
    runs = {name: [] for name in names}
    for lap in range(options.warmups + options.runs):
        first = lap % len(names)  # nobody always goes first
        for name in names[first:] + names[:first]:
            async with asyncio.timeout(RUN_LIMIT_SECONDS):
                figures = await _time(contenders[name], database)
            is_warm = lap >= options.warmups
            speed = f"{figures['moves/s']:.0f} moves/s"
            report.progress(f"{name}: {speed}{'' if is_warm else ', warm-up'}")
            if is_warm:
                runs[name].append(figures)
    return runs


async def _time(contender, database):
    def read_cpu():
        return {part: sum(map(cpu_seconds, pids)) for part, pids in parts.items()}

    parts = contender.pids | ({"database": [database.pid]} if database.pid else {})
    everyone = [pid for pids in parts.values() for pid in pids]
    await contender.prepare()
    await settle(everyone)
    machine = machine_cpu_seconds()
    before = read_cpu()
    seconds, latencies = await contender.play()
    used = {part: cpu - before[part] for part, cpu in read_cpu().items()}
    elsewhere = max(0, machine_cpu_seconds() - machine - sum(used.values()))
    await contender.leave()
    await settle(everyone)
    p50, p99 = (1000 * report.percentile(latencies, percent) for percent in (50, 99))
    return {
        "moves/s": len(latencies) / seconds,
        "p50 ms": p50,
        "p99 ms": p99,
        **{f"{part} CPU": 1000 * cpu / len(latencies) for part, cpu in used.items()},
        "cores busy elsewhere": elsewhere / seconds,
    }


def ratio(one, other, figure="moves/s"):
    """Lap by lap, because the machine's speed changes from one minute to the next."""
    laps = zip(one, other, strict=True)
    return median(first[figure] / second[figure] for first, second in laps)


def show(title, runs, options, note):
    def cell(laps, figure):
        values = [lap[figure] for lap in laps]
        return report.with_range(values) if figure == "moves/s" else report.number(median(values))

    [[figures, *_], *_] = runs.values()
    report.table(
        title,
        f"{options.games} games of {options.moves} moves. Medians (lowest to highest) of "
        f"{options.runs} interleaved runs after {options.warmups} to warm up. CPU is in ms a move. "
        + note,
        ["", *figures],
        [[name, *(cell(laps, figure) for figure in figures)] for name, laps in runs.items()],
    )
