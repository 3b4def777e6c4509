"""How long everything takes that a user can ask for, and whether it has become slower.

The cases are in `cases/`, and `case.py` says how to add one.
"""

import shutil
from collections import defaultdict
from contextlib import ExitStack, closing

from tests.bench import report
from tests.bench.client import Failure
from tests.bench.databases import WORKERS, serving
from tests.bench.operations import guard, record, table
from tests.bench.operations.case import all_cases
from tests.bench.operations.trial import Site, median_of, run_case
from tests.support.server import Server

FURTHER_TRIES = 2


async def measure(database, options, limits):
    cases = _choose(options, is_first=database.name.lower() == options.databases[0])
    if not (cases := _leave_out_impossible(cases, limits)):
        return
    passes = []
    for _ in range(options.passes if options.record else 1):
        passes.append(await _run(cases, database))
    results = {
        case: [median_of(each) for each in zip(*(it[case] for it in passes), strict=True)]
        for case in cases
    }
    if options.record:
        record.write(database, results)
    recorded = {case: record.read(database, case) for case in cases}

    # These come after all first tries, so that one bad moment of the machine cannot spoil both.
    for _ in range(FURTHER_TRIES):
        if slow := [case for case in cases if guard.is_slower(case, results[case], recorded[case])]:
            report.progress(f"measuring again: {'; '.join(case.name for case in slow)}")
            for case, timings in (await _run(slow, database)).items():
                results[case] = guard.better(results[case], timings)
    table.show(database, results)
    guard.tell(limits, database, results, recorded)


async def _run(cases, database):
    """Each case's timings, on new servers."""
    groups, results = defaultdict(list), {}
    for case in cases:
        groups[case.once, case.alone and case.name].append(case)
    for (once, _), group in groups.items():
        own = closing(_test_server()) if once else serving(database, MIA_RATE_LIMIT="off")
        with own as server, ExitStack() as stack:
            site = Site(server, stack)
            for case in group:
                results[case] = await run_case(case, site)
    return results


def _choose(options, is_first):
    texts = [each.lower() for each in options.only or [""]]
    named = [case for case in all_cases() if any(each in case.name.lower() for each in texts)]
    if not named:
        raise Failure(f"no case has {' or '.join(options.only)} in its name")
    return [case for case in named if is_first or not case.once]


def _leave_out_impossible(cases, limits):
    missing = {case.needs for case in cases if case.needs and not shutil.which(case.needs)}
    for program in missing:
        limits.not_measured(f"the operations that need {program}", "it is not installed")
    return [case for case in cases if case.needs not in missing]


def _test_server():
    server = Server("", "--temporary", "--test-routes", workers=WORKERS, fresh=True)
    server.database_url = server.printed("Database")
    return server
