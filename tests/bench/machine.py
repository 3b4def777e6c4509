"""The hardware and the versions that the figures belong to."""

import os
import platform
import re
import sqlite3
import subprocess
import tempfile
from importlib.metadata import version
from pathlib import Path

import psutil

from tests.bench import boardgame, report
from tests.support import postgres

PACKAGES = ["mia-api", "flask", "gunicorn", "gevent", "sqlalchemy", "psycopg"]


def show():
    binaries = postgres.binaries()
    rows = {
        "processor": f"{_processor()}, {os.cpu_count()} cores",
        "memory": f"{psutil.virtual_memory().total / 2**30:.0f} GiB",
        "system": platform.platform(),
        "databases' file system": _file_system(Path(tempfile.gettempdir()).resolve()),
        "load average at the start": f"{os.getloadavg()[0]:.2f}",
        "Python": platform.python_version(),
        "packages": ", ".join(f"{name} {version(name)}" for name in PACKAGES),
        "SQLite": sqlite3.sqlite_version,
        "Postgres": _version_of(binaries / "postgres") if binaries else "not installed",
        "Node": _version_of("node") if boardgame.can_run() else "not installed",
        "peer": ", ".join(map(" ".join, boardgame.VERSIONS.items())),
    }
    note = "Servers, databases and clients all share this machine, and talk over loopback."
    report.table("Machine", note, ["", ""], rows.items())


def _processor():
    info = Path("/proc/cpuinfo")
    found = info.exists() and re.search(r"model name\s*: (.*)", info.read_text())
    return found[1] if found else platform.machine()


def _file_system(folder):
    """Worth knowing, because on tmpfs a commit costs nothing."""
    mounts = [m for m in psutil.disk_partitions(all=True) if folder.is_relative_to(m.mountpoint)]
    return max(mounts, key=lambda mount: len(mount.mountpoint)).fstype


def _version_of(program):
    return subprocess.check_output([program, "--version"], text=True).strip()
