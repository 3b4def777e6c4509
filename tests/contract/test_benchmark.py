"""A new operation or command must get a case in tests/bench/operations/cases."""

from collections import Counter

import click

from mia_api.cli import main
from tests.bench.operations.case import all_cases
from tests.support.contract import operations


def commands(group, prefix):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from commands(command, f"{prefix} {name}")
        else:
            yield f"{prefix} {name}"


def without_a_case(subjects):
    return set(subjects) - {case.subject for case in all_cases()}


def test_every_operation_is_timed():
    assert without_a_case(operation["operationId"] for _, _, operation in operations()) == set()


def test_every_command_is_timed():
    assert without_a_case(commands(main, "mia-api")) == set()


def test_no_two_cases_share_a_line_of_the_record():
    names = Counter(case.name for case in all_cases())
    assert [name for name, count in names.items() if count > 1] == []
