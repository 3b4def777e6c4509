"""How long everything takes that a user can ask for, and whether it has become slower.

The cases are in `cases/`, and `case.py` says how to add one.
"""

import shutil
from contextlib import ExitStack, closing
from functools import cache

from tests.bench import report
from tests.bench.client import Failure
from tests.bench.databases import WORKERS, serving
from tests.bench.operations import guard, record, table
from tests.bench.operations.case import all_cases
from tests.bench.operations.trial import Site, run_case
from tests.support.server import Server


async def measure(database, options, targets):
    cases = _choose(options, is_first=database.name.lower() == options.databases[0])
    for program in {case.needs for case in cases if case.needs and not shutil.which(case.needs)}:
        targets.not_measured(f"the operations that need {program}", "it is not installed")
        cases = [case for case in cases if case.needs != program]
    results, verdicts = {}, []
    with ExitStack() as stack:

        @cache
        def site(once):
            server = closing(_test_server()) if once else serving(database, MIA_RATE_LIMIT="off")
            return Site(stack.enter_context(server), stack)

        for case in cases:
            results[case] = await run_case(case, site(case.once))
        if options.record:
            record.write(database, results)
        # The second tries come last, so that one bad moment of the machine cannot spoil both.
        for case, first in results.items():
            recorded = record.read(database, case)
            if recorded and not guard.is_met(case, first, recorded):
                report.progress(f"measuring again: {case.name}")
                results[case] = guard.better(first, await run_case(case, site(case.once)))
            verdicts += guard.judge(case, results[case], recorded)
    if cases:
        table.show(database, results)
        guard.tell(targets, database, verdicts)


def _choose(options, is_first):
    texts = [each.lower() for each in options.only or [""]]
    named = [case for case in all_cases() if any(each in case.name.lower() for each in texts)]
    if not named:
        raise Failure(f"no case has {' or '.join(options.only)} in its name")
    return [case for case in named if is_first or not case.once]


def _test_server():
    server = Server("", "--temporary", "--test-routes", workers=WORKERS, fresh=True)
    server.database_url = server.printed("Database")
    return server
