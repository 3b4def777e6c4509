import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def checkout(tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


def as_python_3_9(path):
    """This Python, giving an older version when it is asked."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'#!/bin/sh\n"{sys.executable}" -c "import sys; sys.version_info = (3, 9); $2"')
    path.chmod(0o755)
    return path


def make_run(checkout, python):
    command = ["make", "--silent", "--no-print-directory", "run", f"PYTHON={python}"]
    bare = {"PATH": os.environ["PATH"]}  # An outer make would pass its own variables on.
    done = subprocess.run(command, cwd=checkout, env=bare, capture_output=True, text=True)
    assert done.returncode != 0
    [told] = (line for line in done.stderr.splitlines() if not line.startswith("make"))
    return told


def test_an_old_or_missing_python_gets_one_line_and_leaves_no_venv(checkout):
    for python in (as_python_3_9(checkout / "old"), "no-such-python"):
        told = make_run(checkout, python)
        assert "Python 3.11" in told
        assert "PYTHON=" in told
        assert not (checkout / ".venv").exists()


def test_a_venv_that_an_old_python_left_is_named(checkout):
    as_python_3_9(checkout / ".venv/bin/python")
    assert "rm -r .venv" in make_run(checkout, sys.executable)
