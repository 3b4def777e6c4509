"""Whether a case has become slower than its record."""

import shlex
from typing import NamedTuple

MOST = 1.6  # times the record: above the noise, and below a doubling
SLACK = 0.25  # yardsticks, because waking a process takes a time that no yardstick foretells


class Verdict(NamedTuple):
    case_name: str
    measure: str
    slowdown: float | None  # None if there is no record

    @property
    def is_met(self):
        return self.slowdown is not None and self.slowdown <= MOST


def judge(case, timings, recorded):
    if not recorded:
        return [Verdict(case.name, "", None)]
    costs = [each.cost for each in timings]
    verdicts = [
        Verdict(case.name, words, (cost + SLACK) / (before + SLACK))
        for words, cost, before in zip(case.inputs, costs, recorded, strict=True)
    ]
    if case.guards_ratio:
        ratio, before = costs[1] / costs[0], recorded[1] / recorded[0]
        verdicts.append(Verdict(case.name, " ÷ ".join(reversed(case.inputs)), ratio / before))
    return verdicts


def is_met(case, timings, recorded):
    return all(each.is_met for each in judge(case, timings, recorded))


def better(first, second):
    """Noise only ever adds time, so the cheaper of two timings is nearer the truth."""
    return list(map(min, first, second))


def tell(targets, database, verdicts):
    """Give each miss a row, and all the rest one row."""
    for each in verdicts:
        if each.slowdown is not None and not each.is_met:
            targets.at_most(f"{database.name}: {_describe(each)} ÷ its record", each.slowdown, MOST)
    if new := [each.case_name for each in verdicts if each.slowdown is None]:
        only = f" --only {shlex.quote(new[0])}" if len(new) == 1 else ""
        how = f'`make bench ARGS="operations --record{only}"`'
        targets.at_most(f"{database.name}: cases without a record, which {how} makes", len(new), 0)
    if met := [each for each in verdicts if each.is_met]:
        worst = max(met, key=lambda each: each.slowdown)
        words = f"the worst of {len(met)} figures ÷ its record, {_describe(worst)}"
        targets.at_most(f"{database.name}: {words}", worst.slowdown, MOST)


def _describe(verdict):
    return f"{verdict.case_name} ({verdict.measure})" if verdict.measure else verdict.case_name
