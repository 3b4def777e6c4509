"""PgBouncer, Redis and nginx, on loopback."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import make_url

from tests.support.skipping import skip_outside_ci
from tests.support.waiting import eventually, free_port

MANUAL = Path(__file__).parents[2] / "docs/deploying.md"


@contextmanager
def _running(program, arguments, port, config=""):
    if not (path := shutil.which(program) or shutil.which(program, path="/usr/sbin")):
        skip_outside_ci(f"{program} is not installed")
    with tempfile.TemporaryDirectory(prefix=f"mia-{program}-") as folder:
        Path(folder).chmod(0o777)  # for a program that will not run as root
        Path(folder, "config").write_text(config)
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([path, *arguments], cwd=folder, **quiet) as process:
            try:
                eventually(lambda: _listens(process, port))
                yield process
            finally:
                process.terminate()


def _listens(process, port):
    assert process.poll() is None, f"{process.args} has ended"
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def pgbouncer(database_url, sessions=3, mode="transaction"):
    """Yields the database's URL through it."""
    url, port = make_url(database_url), free_port()
    login = f"user={url.username}" + (f" password={url.password}" if url.password else "")
    config = f"""[databases]
* = host={url.host} port={url.port or 5432} {login}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = {mode}
default_pool_size = {sessions}
server_round_robin = 1
"""
    as_user = ["-u", "nobody"] if os.geteuid() == 0 else []
    with _running("pgbouncer", [*as_user, "config"], port, config):
        yield url.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)


def redis(port):
    return _running(
        "redis-server", ["--bind", "127.0.0.1", "--port", str(port), "--save", ""], port
    )


@contextmanager
def nginx(*servers, by_game=True, edits=()):
    """With the manual's configuration, but for TLS and the (old, new) `edits`. Yields its URL."""
    port = free_port()
    [block] = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    upstreams = "".join(f"server 127.0.0.1:{server.port};" for server in servers)
    block = re.sub(r"(\s*server 10\..*;)+", upstreams, block)
    block = block.replace("443 ssl http2", f"127.0.0.1:{port}")
    if not by_game:
        block = re.sub(r"hash .*?;", "", block)
    for old, new in edits:
        assert old in block
        block = block.replace(old, new)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    process = "daemon off; pid pid; events { worker_connections 4096; }"
    config = f"{process} http {{ access_log off; {folders} {block} }}"
    with _running("nginx", ["-p", ".", "-c", "config", "-e", "stderr"], port, config):
        yield f"http://127.0.0.1:{port}"
