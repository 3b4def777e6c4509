import re
import socket
import subprocess
import sys
from dataclasses import astuple

import psutil
import pytest

from mia_api import __version__
from mia_api.cli import main
from mia_api.config import BadSetting, Config, Serving, variables
from tests.support.commands import mia_api, one_line


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path}/mia.db"


def test_serve_listens_on_loopback_and_says_where_everything_is(live):
    output = live.server.output()
    assert f"{live.server.url}/docs" in output
    assert live.database_url.rpartition("/")[2] in output
    sockets = psutil.Process(live.server.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}


def test_the_version_is_the_packages(sqlite):
    assert mia_api(sqlite, "--version").stdout == f"mia-api {__version__}\n"


def test_the_help_states_the_real_defaults(sqlite):
    text = " ".join(mia_api(sqlite, "serve", "--help").stdout.split())
    assert re.findall(r"\[\w+, or (\S+)\]", text) == list(map(str, astuple(Serving())))


@pytest.mark.parametrize(
    ("command", "library"), [("--help", "marshmallow"), ("migrate", "alembic")]
)
def test_a_command_does_not_import_a_slow_library_that_it_has_no_use_for(sqlite, command, library):
    mia_api(sqlite, "migrate")
    done = mia_api(sqlite, command, fresh=True, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition(" ")[2] for line in done.stderr.splitlines()}
    assert (done.returncode, "click" in imported, library in imported) == (0, True, False)


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("MIA_REQUIRE_KEY", "ture"),
        ("MIA_RATE_LIMIT", "30/minute"),
        ("MIA_TRUSTED_PROXIES", "-1"),
        ("MIA_RETENTION_DAYS", "0"),
        ("MIA_DATABASE_CONNECTIONS", "0"),
        ("MIA_RATE_LIMIT_STORAGE", "redis://:hunter2@127.0.0.1?db=x"),
        ("MIA_CORS_ORIGINS", "app.example"),
        ("MIA_DATABASE_URL", "mysql://mia:hunter2@127.0.0.1/mia"),
        ("MIA_DATABASE_URL", "postgresql://mia:hunter2@127.0.0.1:port/mia"),
        ("MIA_DATABASE_URL", "postgresql://mia:p@hunter2@127.0.0.1/mia"),
        ("MIA_DATABASE_URL", "sqlite://"),
    ],
)
def test_a_bad_setting_stops_the_start_with_one_line_that_names_it(sqlite, variable, value):
    told = one_line(mia_api(sqlite, "serve", "--port", "0", **{variable: value}))
    assert variable in told
    assert "hunter2" not in told


@pytest.mark.parametrize(
    "url",
    [
        "postgres://mia:hunter2%25@127.0.0.1:{port}/mia",
        "postgresql://127.0.0.1:{port}/mia?password=hunter2",
        "sqlite:///{folder}/missing/mia.db",
    ],
)
def test_a_database_that_cannot_be_reached_gets_one_line_and_no_password(tmp_path, url):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = url.format(port=deaf.getsockname()[1], folder=tmp_path)
        told = one_line(mia_api(url, "serve", "--port", "0"))
    assert "cannot use" in told
    assert "hunter2" not in told


def test_a_port_in_use_gets_one_line(sqlite):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = mia_api(sqlite, "serve", "--port", str(taken.getsockname()[1]))
    assert "in use" in one_line(done)


def test_settings_come_from_the_environment():
    assert Config.from_environment({"MIA_RETENTION_DAYS": ""}) == Config()
    assert Config.from_environment({"DATABASE_URL": "b"}).database_url == "b"
    environment = {
        "MIA_DATABASE_URL": "a",
        "DATABASE_URL": "b",
        "MIA_RATE_LIMIT": "off",
        "MIA_CORS_ORIGINS": "https://a.example/, capacitor://localhost",
    }
    assert Config.from_environment(environment) == Config(
        "a", ("https://a.example", "capacitor://localhost"), rate_limit=False
    )


@pytest.mark.parametrize("variable", ["DATABASE_URL_FILE", "MIA_DATABASE_URL_FILE"])
@pytest.mark.parametrize("form", ["{}", "{}\n", "\ufeff{}\r\n"])
def test_the_databases_url_can_be_in_a_file(tmp_path, sqlite, variable, form):
    (file := tmp_path / "secret").write_text(form.format(sqlite), encoding="utf-8")
    done = mia_api("", "migrate", **{variable: str(file)})
    assert (done.stdout, done.stderr) == (f"Database: {sqlite}\n", "")


@pytest.mark.parametrize("name", ["listen_url", "rate_limit_storage"])
def test_the_other_secrets_can_be_in_files_too(tmp_path, name):
    (file := tmp_path / "secret").write_text(url := "redis://:hunter2@127.0.0.1")
    assert getattr(Config.from_environment({f"MIA_{name.upper()}_FILE": str(file)}), name) == url


@pytest.mark.parametrize(
    ("content", "more", "told"),
    [
        (None, {}, "No such file"),
        (b"\n", {}, "one line"),
        (b"sqlite:///hunter2.db\nPORT=1", {}, "one line"),
        ("sqlite:///hunter2.db".encode("utf-16"), {}, "not UTF-8"),
        (b"sqlite:///hunter2.db", {"DATABASE_URL": "sqlite:///other.db"}, "both set"),
    ],
)
def test_a_secrets_file_that_is_of_no_use_stops_the_start(tmp_path, content, more, told):
    file = tmp_path / "hunter2"
    if content:
        file.write_bytes(content)
    line = one_line(mia_api("", "migrate", DATABASE_URL_FILE=str(file), **more))
    assert ("DATABASE_URL_FILE" in line, told in line, "hunter2" in line) == (True, True, False)


def test_a_temporary_server_reads_no_secrets_file(serve_for_tests):
    names = ("DATABASE_URL", "MIA_DATABASE_URL", "MIA_LISTEN_URL", "MIA_RATE_LIMIT_STORAGE")
    server = serve_for_tests(**{f"{name}_FILE": "missing" for name in names})
    assert "mia-temporary-" in server.printed("Database")


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("MIA_DATABSE_URL", "MIA_DATABASE_URL"),
        ("MIA_DATABASE_URI", "MIA_DATABASE_URL"),
        ("MIA_DATABASE_URLFILE", "MIA_DATABASE_URL_FILE"),
        ("MIA_DB_URL", "MIA_DATABASE_URL"),
        ("mia_database_url", "MIA_DATABASE_URL"),
        ("MIA_REQUIREKEY", "MIA_REQUIRE_KEY"),
        ("MIA_REQUIRE_API_KEY", "MIA_REQUIRE_KEY"),
    ],
)
def test_a_misspelling_that_would_lose_games_or_open_the_server_stops_the_start(name, meant):
    with pytest.raises(BadSetting, match=f"^{name} .* {meant}"):
        Config.from_environment({name: "true"})


@pytest.mark.parametrize("name", ["MIA_DATABASE_URL", "DATABASE_URL", "DATABASE_URL_FILE"])
def test_so_does_a_database_variable_that_a_template_has_left_empty(name):
    with pytest.raises(BadSetting, match=f"^{name} is empty"):
        Config.from_environment({name: ""})


def test_variables_of_clients_and_of_kubernetes_do_not_stop_the_start():
    names = ["MIA_BASE_URL", "MIA_API_URL", "MIA_KEY", "MIA_PORT", "MIA_SERVICE_HOST"]
    assert Config.from_environment(dict.fromkeys(names, "1")) == Config()
    names = ["DATABASE_URL", "MIA_DATABASE_USER", "MIA_DATABASE_PORT"]
    assert Config.from_environment(dict.fromkeys(names, "1")) == Config("1")


@pytest.mark.parametrize("variable", [*variables(), "DATABASE_URL"])
@pytest.mark.parametrize("value", ['"hunter2"', "'hunter2'"])
def test_a_setting_with_its_quotes_left_on_is_told_so(variable, value):
    settings = Serving if variable in ("MIA_HOST", "PORT", "MIA_WORKERS") else Config
    with pytest.raises(BadSetting, match=f"^{variable} has quotes") as refused:
        settings.from_environment({variable: value})
    assert "hunter2" not in str(refused.value)


AS_ON_WINDOWS = """
import signal, sys
import click
del signal.SIGHUP, signal.SIGKILL
sys.modules.update(fcntl=None, resource=None)
from mia_api.cli import main
sys.platform = "win32"
main()
"""


@pytest.mark.parametrize("command", main.commands)
def test_on_windows_a_command_points_to_wsl_in_one_line(command):
    arguments = [sys.executable, "-c", AS_ON_WINDOWS, command, "--help"]
    assert "WSL" in one_line(subprocess.run(arguments, capture_output=True, text=True))
