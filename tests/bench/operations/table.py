"""The table of all cases."""

from statistics import median

from tests.bench import report


def show(database, results):
    slowest_first = sorted(results, key=lambda case: -max(each.ms for each in results[case]))
    yardstick = median(each.ms / each.cost for timings in results.values() for each in timings)
    report.table(
        f"Operations on {database.name}",
        "Median ms on an idle server, slowest first. "
        + "Cases with * run on only one database. " * any(case.once for case in results)
        + "Times are compared with recorded ones in yardsticks: a fixed piece of work, which took "
        f"{report.number(yardstick)} ms here.",
        ["case", "small input", "ms", "large input", "ms", "large ÷ small"],
        [_row(case, *results[case]) for case in slowest_first],
    )


def _row(case, small, large=None):
    cells = [case.name + " *" * case.once, case.inputs[0], report.number(small.ms)]
    if not large:
        return [*cells, "", "", ""]
    return [*cells, case.inputs[1], report.number(large.ms), report.number(large.ms / small.ms)]
