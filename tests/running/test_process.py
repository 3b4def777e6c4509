"""What `serve` is started under: an agent, a terminal, a service manager or a read-only root."""

import os
import pty
import re
import signal
import site
import ssl
import subprocess
import venv
from contextlib import closing, suppress
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from tests.faults.clients import Listener
from tests.support.api import Api, ok
from tests.support.backend import Backend
from tests.support.certificates import self_signed
from tests.support.commands import COMMAND, environment, mia_api, one_line
from tests.support.receiver import Receiver
from tests.support.server import is_alive
from tests.support.waiting import eventually

pytestmark = pytest.mark.databases("sqlite")

# It does what `opentelemetry-instrument` was seen to do.
AGENT = """
import concurrent.futures, logging, os, urllib3
with concurrent.futures.ThreadPoolExecutor() as pool:
    pool.submit(int).result()
class Exporter(logging.Handler):
    def emit(self, record):
        with open(os.path.join(os.path.dirname(__file__), "exported"), "a") as file:
            print(record.getMessage(), file=file)
logging.root.addHandler(Exporter())
"""


@pytest.fixture
def https(tmp_path, stack):
    """The URL of a webhook receiver, and the variable that makes a server trust it."""
    certificate, key = self_signed(tmp_path)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    return stack.enter_context(closing(Receiver(tls=tls))).url, {"SSL_CERT_FILE": str(certificate)}


def stop_after_a_webhook(server, url):
    """Gives all that the server has printed."""
    Backend(server.api, url).create("ann", "bob")
    eventually(lambda: '"attempt"' in server.output())
    assert server.stop() == 0
    return server.output()


@pytest.mark.extra
@pytest.mark.databases("sqlite", "postgres")
def test_under_opentelemetry_https_webhooks_are_delivered_and_traced(serve, https, monkeypatch):
    url, trust = https
    for name in [each for each in os.environ if each.startswith("OTEL_")]:
        monkeypatch.delenv(name)
    exporters = {f"OTEL_{kind}_EXPORTER": "none" for kind in ("METRICS", "LOGS")}
    exporters["OTEL_TRACES_EXPORTER"] = "console"
    agent = str(Path(COMMAND[0]).with_name("opentelemetry-instrument"))
    server = serve(workers=1, fresh=True, under=[agent], **exporters, **trust)
    output = stop_after_a_webhook(server, url)
    assert ("webhook_delivered" in output, f'"{url}"' in output) == (True, True)


@pytest.mark.parametrize(
    "agent",
    [
        AGENT,
        pytest.param(f"{AGENT}os.environ['PYTHONPATH'] = ''", marks=pytest.mark.extra),
        pytest.param(
            f"from gevent import monkey; monkey.patch_all(){AGENT}", marks=pytest.mark.extra
        ),
    ],
    ids=["agent", "one that leaves PYTHONPATH", "one that patches"],
)
def test_under_an_agent_https_webhooks_the_log_and_the_agent_all_work(
    serve, tmp_path, https, agent
):
    (tmp_path / "sitecustomize.py").write_text(agent)
    url, trust = https
    server = serve(workers=1, fresh=True, PYTHONPATH=str(tmp_path), **trust)
    [worker] = server.worker_processes()
    worker.kill()  # The parent must still notice that.
    assert "webhook_delivered" in stop_after_a_webhook(server, url)
    assert "webhook_delivered" in (tmp_path / "exported").read_text()
    assert "Warning" not in server.output()


def test_an_import_that_nothing_can_come_before_stops_the_start(tmp_path, database_url):
    venv.create(tmp_path, symlinks=True)
    [packages] = tmp_path.glob("lib/*/site-packages")
    ours = site.getsitepackages()[0]
    (packages / "agent.pth").write_text(f"import site; site.addsitedir({ours!r}); import urllib3")
    command = [tmp_path / "bin/python", "-m", "mia_api", "serve", "--port", "0"]
    env = environment(database_url)
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert "patch_all()" in one_line(done)


@pytest.fixture
def in_terminal(tmp_path, stack):
    """Starts a temporary server whose controlling terminal the test can close."""

    def start(*before):
        ours, theirs = pty.openpty()
        terminal = stack.enter_context(os.fdopen(ours, "rb", buffering=0))
        output = tmp_path / "output"
        take_it = "import os, sys; os.login_tty(0); os.execvp(sys.argv[1], sys.argv[1:])"
        to_file = ["sh", "-c", 'exec "$@" >"$0"', output]  # Its log stays on the terminal.
        serve = [*COMMAND, "serve", "--temporary", "--port", "0"]
        command = [COMMAND[0], "-c", take_it, *to_file, *before, *serve]
        env = environment("", TMPDIR=str(tmp_path))
        process = stack.enter_context(subprocess.Popen(command, stdin=theirs, env=env))
        os.close(theirs)
        stack.callback(kill_group, process)
        found = eventually(
            lambda: output.exists() and re.search("Serving: +(.*)\n", output.read_text())
        )
        listener = Listener(table := Api(found[1]).create())
        eventually(lambda: len(psutil.Process(process.pid).children()) == 2)
        workers = psutil.Process(process.pid).children()

        def close():
            terminal.close()
            os.killpg(process.pid, signal.SIGHUP)  # as a shell does to each of its jobs

        return SimpleNamespace(
            process=process, workers=workers, table=table, listener=listener, close=close
        )

    return start


def kill_group(process):
    if process.poll() is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


def test_it_stops_cleanly_when_its_terminal_closes(in_terminal, tmp_path):
    server = in_terminal()
    server.close()
    server.listener.to_the_end()
    server.process.wait(60)
    assert not any(map(is_alive, server.workers))
    assert [each.name for each in tmp_path.iterdir()] == ["output"]


def test_under_nohup_not_even_a_stream_notices(in_terminal):
    server = in_terminal("nohup")
    server.close()
    ok(server.table.post(1, "roll"))
    server.listener.hears("rolled")
    assert psutil.Process(server.process.pid).children() == server.workers


def test_a_service_managers_sighup_replaces_the_workers(serve):
    server = serve(workers=1)
    table, [worker] = server.api.create(), server.worker_processes()
    os.kill(server.process.pid, signal.SIGHUP)
    eventually(lambda: not is_alive(worker))
    ok(Api(server.url).get(table.path))


def without_temporary_folders(folder, shared_memory):
    """Root can write anywhere, so Python is told to look only where there is nothing."""
    Path(folder, "sitecustomize.py").write_text(f"""
import tempfile, mia_api.cli.process
tempfile._candidate_tempdir_list = lambda: ["{folder}/missing"]
mia_api.cli.process._SHARED_MEMORY = "{shared_memory}"
""")
    return {"fresh": True, "PYTHONPATH": str(folder)}


def test_with_no_temporary_folder_it_uses_shared_memory(serve, tmp_path):
    server = serve(workers=1, MIA_METRICS="true", **without_temporary_folders(tmp_path, tmp_path))
    server.api.create()
    assert list(tmp_path.glob("mia-metrics-*/*"))


def test_with_none_of_that_either_it_says_so_before_anything_else(database_url, tmp_path):
    options = without_temporary_folders(tmp_path, tmp_path / "missing")
    done = mia_api(database_url, "serve", "--port", "0", **options)
    assert ("TMPDIR" in one_line(done), done.stdout) == (True, "")
