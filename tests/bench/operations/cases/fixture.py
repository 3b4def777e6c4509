"""The pytest fixture of the Python library."""

import sys
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.bench.client import expect
from tests.bench.operations.case import case
from tests.bench.operations.programs import run

TEST = """
def test_{number}(mia_server):
    with Client(mia_server.url, mia_server.key) as app:
        assert app.create_game()["game"]["status"] == "lobby"
"""
CLEAR_DIFFERENCE = 1.5  # seconds; a smaller one would be lost in the noise of pytest's own start


@case("mia_server: each further test", once=True)
async def use_fixture(trial):
    for _ in trial:
        one = _run_pytest(1)
        for tests in (4, 40, 200):
            if (difference := _run_pytest(tests) - one) > CLEAR_DIFFERENCE:
                break
        trial.add(difference / (tests - 1))


def _run_pytest(tests):
    """Gives the seconds that it took."""
    # Our other plugins would add seconds to pytest's start, and noise with them.
    [plugin] = distribution("mia-client").entry_points.select(group="pytest11")
    command = [sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload", "-p", plugin.name]
    with TemporaryDirectory() as folder:
        source = "".join(TEST.format(number=number) for number in range(tests))
        Path(folder, "test_app.py").write_text(f"from mia_client import Client\n{source}")
        began = perf_counter()
        printed = run(command, cwd=folder)
        seconds = perf_counter() - began
    expect(printed.splitlines()[-1].split()[0], str(tests))
    return seconds
