"""The costs that the guard compares with, in yardsticks. Each case has a line for each database."""

import json
from pathlib import Path

from tests.bench.operations.case import all_cases

PATH = Path(__file__).with_name("recorded.json")


def read(database, case):
    """A cost for each of its inputs, or None."""
    costs = _load().get(_label(database, case), [])
    return costs if len(costs) == len(case.inputs) else None


def write(database, results):
    """Cases that were not run keep their lines, and those that no longer exist lose them."""
    record = _load()
    for case, timings in results.items():
        record[_label(database, case)] = [float(f"{each.cost:.3g}") for each in timings]
    names = {case.name for case in all_cases()}
    lines = [
        f"  {json.dumps(label)}: {json.dumps(costs)}"
        for label, costs in sorted(record.items())
        if label.partition(" | ")[0] in names
    ]
    PATH.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def _label(database, case):
    return case.name if case.once else f"{case.name} | {database.name}"


def _load():
    return json.loads(PATH.read_text()) if PATH.exists() else {}
