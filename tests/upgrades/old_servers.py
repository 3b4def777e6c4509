"""Running an earlier release from this repository's history."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import pytest

RELEASES = {"1.0.0": "7764dab", "1.1.0": "96b9e45", "1.2.0": "fd856c2"}
# The dumps test each release's upgrade on Postgres in `make test` too.
on_old_servers = pytest.mark.databases("sqlite", pytest.param("postgres", marks=pytest.mark.extra))


def check_out(release):
    """The options that make a server or a command run that release's code."""
    return {"fresh": True, "PYTHONPATH": _unpack(release).name, "PYTHONSAFEPATH": "1"}


def files_of(release):
    """The folder that holds that release's code, libraries and manual."""
    return Path(_unpack(release).name)


def has_history(release):
    return _git("cat-file", "-e", RELEASES[release]).returncode == 0


def _git(*args):
    root = Path(__file__).parents[2]
    return subprocess.run(["git", *args], cwd=root, capture_output=True, check=False)


@cache
def _unpack(release):
    if not has_history(release):
        pytest.skip("this checkout has no history")
    paths = ("mia_api", "migrations", "openapi", "docs", "README.md")
    archive = _git("archive", RELEASES[release], *paths)
    folder = tempfile.TemporaryDirectory(prefix="mia-release-")
    subprocess.run(["tar", "-x", "-C", folder.name], input=archive.stdout, check=True)
    return folder
