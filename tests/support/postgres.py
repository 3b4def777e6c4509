"""A Postgres for tests and benchmarks: one that was given, or a throw-away one."""

import os
import pwd
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg
from sqlalchemy import make_url

from tests.support.folders import FOR_DATABASES
from tests.support.waiting import eventually, free_port


def binaries():
    """The folder that holds initdb, or None. Debian and Homebrew keep it off the PATH."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    patterns = ("usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin")
    found = [initdb for each in patterns for initdb in Path("/").glob(f"{each}/initdb")]
    return max(found).parent if found else None


class Postgres:
    """A server on which we may make databases."""

    _copy_options = ""

    def __init__(self, admin_url):
        self.admin_url = admin_url
        self._made = []

    def new_database(self, copy_of=None):
        name = f"mia_test_{secrets.token_hex(6)}"
        template = f"TEMPLATE {make_url(copy_of).database} {self._copy_options}" if copy_of else ""
        self.execute(f"CREATE DATABASE {name} {template}")
        self._made.append(name)
        return make_url(self.admin_url).set(database=name).render_as_string(hide_password=False)

    def drop(self, url):
        self._made.remove(name := make_url(url).database)
        self.execute(f"DROP DATABASE {name} WITH (FORCE)")

    def execute(self, sql):
        with psycopg.connect(self.admin_url, autocommit=True) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchone() if cursor.description else None

    def close(self):
        for name in self._made:
            self.execute(f"DROP DATABASE {name} WITH (FORCE)")


class ThrowAwayPostgres(Postgres):
    """A cluster of our own on loopback. Only a crash of the machine could show it `flushes`."""

    def __init__(self, standby_of=None, *, flushes=False):
        self._flushes = flushes
        self.folder = Path(
            tempfile.mkdtemp(prefix="mia-postgres-", dir=None if flushes else FOR_DATABASES)
        )
        self.port = free_port()
        super().__init__(f"postgresql://mia@127.0.0.1:{self.port}/postgres")
        # Postgres refuses to run as root.
        self._user = pwd.getpwnam("nobody").pw_uid if os.geteuid() == 0 else None
        if self._user:
            os.chown(self.folder, self._user, -1)
        if standby_of:
            self._run("pg_basebackup", "-d", standby_of.admin_url, "-R", "-N", "--checkpoint=fast")
        else:
            self._run("initdb", "--username=mia", "--auth=trust", "-E", "UTF8", "--no-locale", "-N")
        if not flushes and int((self.folder / "data/PG_VERSION").read_text()) >= 15:
            self._copy_options = "STRATEGY FILE_COPY"  # It takes half the time.
        self.start()

    def start(self):
        options = (
            f"-h 127.0.0.1 -p {self.port} -k '' -c max_connections=300 -c fsync={self._flushes}"
        )
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def promote(self):
        self._run("pg_ctl", "promote", "--wait")

    def configure(self, **settings):
        """New sessions have these settings when it returns, and old ones soon after."""
        for name, value in settings.items():
            self.execute(f"ALTER SYSTEM SET {name} = '{value}'")
        self.execute("SELECT pg_reload_conf()")
        eventually(lambda: all(self.execute(f"SHOW {n}") == (v,) for n, v in settings.items()))

    def own(self, file):
        """Postgres reads a private key only if nobody else can."""
        file.chmod(0o600)
        os.chown(file, self._user or -1, -1)

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def close(self):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def _run(self, program, *args):
        command = [binaries() / program, "-D", "data", *args]
        done = subprocess.run(
            command, cwd=self.folder, user=self._user, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr
