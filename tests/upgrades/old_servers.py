"""Running an earlier release from this repository's history."""

import subprocess
from pathlib import Path

import pytest

RELEASES = {"1.0.0": "7764dab", "1.1.0": "96b9e45", "1.2.0": "fd856c2"}


def check_out(release, folder):
    """The options that make a server or a command run that release's code."""
    git = ["git", "archive", RELEASES[release], "mia_api", "migrations", "openapi"]
    archive = subprocess.run(git, cwd=Path(__file__).parents[2], capture_output=True, check=False)
    if archive.returncode:
        pytest.skip("this checkout has no history")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return {"fresh": True, "PYTHONPATH": str(folder), "PYTHONSAFEPATH": "1"}
