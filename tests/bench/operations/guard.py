"""Whether a case has become slower than its record."""

import shlex

MOST = 1.6  # times the record: above the noise, and below a doubling
SLACK = 1  # yardstick, because waking a process takes a time that no yardstick foretells


def is_slower(case, timings, recorded):
    return bool(recorded) and max(_slowdowns(case, timings, recorded).values()) > MOST


def better(first, second):
    """Noise mostly adds time, so the cheaper of two timings is nearer the truth."""
    return list(map(min, first, second))


def tell(limits, database, results, recorded):
    """Give each miss a row, and all the rest one row."""
    slowdowns = {}
    for case, timings in results.items():
        if recorded[case]:
            slowdowns |= _slowdowns(case, timings, recorded[case])
    for measure, slowdown in slowdowns.items():
        if slowdown > MOST:
            limits.at_most(f"{database.name}: time ÷ recorded time: {measure}", slowdown, MOST)
    if met := [measure for measure, slowdown in slowdowns.items() if slowdown <= MOST]:
        worst = max(met, key=slowdowns.get)
        words = f"time ÷ recorded time, the highest of {len(met)} that pass: {worst}"
        limits.at_most(f"{database.name}: {words}", slowdowns[worst], MOST)
    if new := [case.name for case in results if not recorded[case]]:
        only = "".join(f" --only {shlex.quote(name)}" for name in new) if len(new) <= 5 else ""
        how = f'`make bench ARGS="operations --record{only}"`'
        limits.at_most(f"{database.name}: cases without a record, which {how} makes", len(new), 0)


def _slowdowns(case, timings, recorded):
    """How many times its record each of the case's figures is, by a name for the figure."""
    costs = [each.cost for each in timings]
    slowdowns = {
        f"{case.name} ({words})" if words else case.name: (cost + SLACK) / (before + SLACK)
        for words, cost, before in zip(case.inputs, costs, recorded, strict=True)
    }
    if case.guards_ratio:
        small, large = case.inputs
        ratio, before = costs[1] / costs[0], recorded[1] / recorded[0]
        slowdowns[f"{case.name} ({large} ÷ {small})"] = ratio / before
    return slowdowns
