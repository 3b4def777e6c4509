"""Running the programs that cases time."""

import subprocess

from tests.bench.client import Failure
from tests.support.commands import environment


def environment_for(database_url=""):
    """An installed package is compiled already, so Python must be free to keep its bytecode."""
    return environment(database_url, PYTHONDONTWRITEBYTECODE="")


def run(command, database_url="", **options):
    """Gives what it has printed."""
    variables = environment_for(database_url)
    done = subprocess.run(command, env=variables, capture_output=True, text=True, **options)
    if done.returncode:
        raise Failure(f"it ended with status {done.returncode}: {done.stdout}{done.stderr}")
    return done.stdout
