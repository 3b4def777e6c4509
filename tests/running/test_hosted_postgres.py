"""Postgres as hosts offer it: behind a pooler, and with every kind of URL."""

import os
import re
import secrets
import ssl
from contextlib import closing
from functools import partial
from unittest import mock

import psycopg
import pytest
from sqlalchemy import make_url, text

from mia_api.config import BadSetting
from mia_api.db.postgres_connection import PostgresConnection
from mia_api.db.postgres_urls import parse
from mia_api.errors import Unavailable
from tests.faults.clients import Listener, faults_in
from tests.support.api import Api, Table, code, ok
from tests.support.backend import Backend, everything_in_feed
from tests.support.certificates import self_signed
from tests.support.commands import mia_api
from tests.support.database import migrated, sql
from tests.support.in_process import limits
from tests.support.postgres import ThrowAwayPostgres, binaries
from tests.support.programs import pgbouncer
from tests.support.skipping import skip_outside_ci
from tests.support.waiting import all_at_once, eventually, free_port

pytestmark = pytest.mark.databases("postgres")


def sessions(url, which):
    return sql(
        url, f"SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND {which}"
    )


@pytest.mark.parametrize("declared", [True, False])
def test_games_are_played_through_a_pooler_and_nothing_leaks(
    database_url, stack, serve_on, receiver, declared
):
    pooled = stack.enter_context(pgbouncer(database_url))
    url, direct = pooled + "?pgbouncer=true" * declared, database_url * declared
    server = serve_on(url, MIA_LISTEN_URL=direct, time_limits=limits(double_check=0.2))
    api = Api(server.url)
    api.database_url = database_url
    backend = Backend(api, receiver.url)
    settings, name = {"lives": 2}, {"name": "100% 'Ann' :commits \\"}
    tables = [backend.create(name, "bob", settings=settings) for _ in range(6)]
    listener = Listener(tables[0])
    all_at_once(*(table.play_out for table in tables))

    assert listener.to_the_end() == tables[0].events()
    assert tables[0].view()["players"][0]["name"] == name["name"]
    types = [item["type"] for item in everything_in_feed(api, backend.key)]
    assert types.count("game_finished") == 6
    eventually(lambda: sum(w["type"] == "game_finished" for w in receiver.accepted()) == 6)
    assert faults_in(server) == []
    assert ("pgbouncer=true" in server.output()) is not declared
    assert not declared or sessions(database_url, "query LIKE 'LISTEN%'")
    assert ("not_listening" in server.output()) is not declared
    with psycopg.connect(pooled, autocommit=True, prepare_threshold=None) as neighbour:
        timeouts = {neighbour.execute("SHOW statement_timeout").fetchone() for _ in range(10)}
        channels = "SELECT pg_listening_channels()"
        assert not any(neighbour.execute(channels).fetchall() for _ in range(10))
    assert timeouts == {("0",)}


def test_through_a_pooler_postgres_still_gives_up_on_a_move_as_we_do(database_url, stack, api_on):
    pooled = stack.enter_context(pgbouncer(database_url))
    table = api_on(url := f"{pooled}?pgbouncer=true").create()
    impatient = Table(api_on(url, time_limits=limits(database=1)), table.created)
    for lock in ("LOCK TABLE events", "SELECT FROM games FOR UPDATE"):  # in a batch; alone
        with psycopg.connect(database_url) as other:
            other.execute(lock)
            assert code(impatient.post(1, "roll")) == "unavailable"
            eventually(lambda: not sessions(database_url, "wait_event_type = 'Lock'"), 10)
    ok(table.post(1, "roll"))


def test_postgres_is_told_to_give_up_before_we_do(api):
    [(ms,)] = api.service.database.rows(
        text("SELECT setting FROM pg_settings WHERE name = 'statement_timeout'")
    )
    assert 0 < int(ms) / 1000 < api.service.config.time_limits.database


def test_a_pooler_that_goes_unnoticed_gets_a_log_line_with_the_cure(
    database_url, stack, api_on, caplog
):
    pooled = stack.enter_context(pgbouncer(database_url))
    table = api_on(f"{pooled}?pgbouncer=false").create()
    statuses = {table.get().status_code for _ in range(20)}  # by now it is prepared
    with psycopg.connect(pooled, prepare_threshold=None) as neighbour:
        neighbour.execute("SELECT 1")  # and so takes that session
        statuses |= {table.get().status_code for _ in range(20)}
    assert statuses == {200, 503}
    assert "?pgbouncer=true" in caplog.text


@pytest.mark.parametrize(
    ("url", "options"),
    [
        ("postgres://a:1,b:2/mia", {"host": "a,b", "port": "1,2", "dbname": "mia"}),
        ("postgresql://%2Frun%2Fpg/mia", {"host": "/run/pg", "dbname": "mia"}),
        ("postgresql:///mia?host=/run/pg", {"host": "/run/pg", "dbname": "mia"}),
        ("postgresql://[::1]:5?ssl=true", {"host": "::1", "port": "5", "sslmode": "require"}),
        ("postgresql://u:%40%3A%2F@h", {"user": "u", "password": "@:/", "host": "h"}),
        ("postgresql://u:a#b?c:d+e&f@h", {"user": "u", "password": "a#b?c:d+e&f", "host": "h"}),
        ("postgresql+psycopg://u:p@h", {"user": "u", "password": "p", "host": "h"}),
        ("postgresql://h:5/?password=a+b@c", {"host": "h", "port": "5", "password": "a+b@c"}),
        ("postgresql://h/a%40b?pgbouncer=true", {"host": "h", "dbname": "a@b"}),
        ("postgresql://h?pgbouncer=true&port=5", {"host": "h", "port": "5"}),
        ("postgresql://h?port=5&pgbouncer=False", {"host": "h", "port": "5"}),
        ("host=h password='a b'", {"host": "h", "password": "a b"}),
    ],
)
def test_a_url_is_read_as_psql_would(url, options):
    assert parse(url, "URL").options == options


@pytest.mark.parametrize(
    ("ending", "told"),
    [
        ("?sslmod=require", "option, sslmod"),
        ("?pgbouncer=1.5", "option, pgbouncer"),
        (":x", "look like"),
    ],
)
def test_a_bad_url_is_explained_without_its_password(ending, told):
    with pytest.raises(BadSetting, match=told) as refusal:
        parse(f"postgresql://mia:hunter2@h{ending}", "URL")
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    "url",
    [
        *(f"mia:{each}@h/mia" for each in ("12/ab?hunter2=x", "12/hunter2", "a/hunter2")),
        *(f"mia:{each}@h/mia" for each in ("a@hunter2", "hunter2%", "%zhunter2")),
        "mia@h/mia&password=hunter2",
        "mia@h/mia?password=a&hunter2",
        "h:5?user=mia&password=a@hunter2",
    ],
)
def test_a_password_that_is_misplaced_or_not_escaped_is_not_repeated(url):
    with pytest.raises(BadSetting, match="%2F") as refusal:
        parse(f"postgresql://{url}", "URL")
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("source", ["defaults", "variables", "PGSERVICE", "the URL's service"])
def test_our_defaults_give_way_to_variables_and_to_a_service_file(
    database_url, tmp_path, monkeypatch, source
):
    wanted = {"application_name": "theirs", "target_session_attrs": "any"}
    (services := tmp_path / "services").write_text(
        "[mia]\napplication_name=theirs\ntarget_session_attrs=any\nkeepalives_idle=77\n"
    )
    monkeypatch.setenv("PGSERVICEFILE", str(services))
    monkeypatch.setenv("PGCLIENTENCODING", "LATIN1")
    if source == "defaults":
        wanted = {"fallback_application_name": "mia-api", "target_session_attrs": "read-write"}
    elif source == "variables":
        monkeypatch.setenv("PGAPPNAME", "theirs")
        monkeypatch.setenv("PGTARGETSESSIONATTRS", "any")
        monkeypatch.setenv("PGCONNECT_TIMEOUT", "33")
        wanted |= {"connect_timeout": "33", "keepalives_idle": "10"}
    else:
        wanted |= {"keepalives_idle": "77"}
        if source == "PGSERVICE":
            monkeypatch.setenv("PGSERVICE", "mia")
        else:
            database_url += "?service=mia"
    with PostgresConnection.to(parse(database_url, "URL"), 20) as connection:
        used = {it.keyword.decode(): it.val and it.val.decode() for it in connection.pgconn.info}
    assert used.items() >= (wanted | {"client_encoding": "utf8"}).items()


def test_the_second_of_two_hosts_is_used_when_the_first_is_away(empty_database_url):
    database_url = empty_database_url
    login, _, place = database_url.partition("@")
    migrated(f"{login}@127.0.0.1:{free_port()},{place}")
    assert sql(database_url, "SELECT * FROM games") == []


@pytest.mark.parametrize("option", ["schema=public", "connect_timeout=soon", "sslmode=yes"])
def test_a_bad_option_gets_one_line(database_url, option):
    done = mia_api(f"{database_url}?{option}", "migrate")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    assert option.partition("=")[0] in done.stderr


def test_a_read_only_database_is_not_ready(database_url, own_api):
    api = own_api()
    name = database_url.rpartition("/")[2]
    sql(database_url, f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    assert "cannot write" in api.get("/readyz").json()["detail"]


def test_requests_queue_for_the_connections_that_a_host_allows(empty_database_url, serve_on):
    database_url = empty_database_url
    role = f"capped_{secrets.token_hex(4)}"
    sql(database_url, f"CREATE ROLE {role} LOGIN PASSWORD 'p' CONNECTION LIMIT 8")
    sql(database_url, f"GRANT ALL ON SCHEMA public TO {role}")
    url = make_url(database_url).set(username=role, password="p").render_as_string(False)
    try:
        with closing(serve_on(url, MIA_DATABASE_CONNECTIONS="2")) as server:
            api = Api(server.url)
            tables = all_at_once(*[partial(api.create, settings={"lives": 1})] * 24)
            all_at_once(*(table.play_out for table in tables))
            assert len(sessions(database_url, f"usename = '{role}'")) <= 4
            assert mia_api(url, "keys", "list").returncode == 0
    finally:
        sql(database_url, f"DROP OWNED BY {role}")
        sql(database_url, f"DROP ROLE {role}")


def test_the_listen_url_is_trusted_behind_a_proxy_that_invents_process_ids(
    database_url, stack, api_on, caplog
):
    proxied = stack.enter_context(pgbouncer(database_url, mode="session", sessions=20))
    api = api_on(proxied, listen_url=proxied).listen()
    with api.create().stream() as stream:
        next(stream)
        eventually(lambda: sessions(database_url, "query LIKE 'LISTEN%'"))
    assert "not_listening" not in caplog.text


def test_sslrootcert_system_trusts_what_python_trusts(monkeypatch):
    if not binaries():
        skip_outside_ci("no Postgres binaries")
    elsewhere = {k: v for k, v in os.environ.items() if not k.startswith("SSL_CERT_")}
    with closing(ThrowAwayPostgres()) as postgres:
        certificate, key = self_signed(postgres.folder)
        postgres.own(key)
        postgres.configure(ssl_cert_file=str(certificate), ssl_key_file=str(key), ssl="on")
        url = f"{postgres.admin_url}?sslrootcert=system"
        with mock.patch.dict(os.environ, elsewhere, clear=True):
            with pytest.raises(Unavailable) as untrusted:
                migrated(url)
            assert "certificate verify failed" in untrusted.value.why

        paths = ssl.get_default_verify_paths()._replace(cafile=str(certificate))
        monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: paths)
        with mock.patch.dict(os.environ, elsewhere, clear=True):
            assert sql(url, "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()") == [(True,)]


@pytest.mark.parametrize("seconds", [120, 0, -120])
def test_a_server_whose_clock_is_off_logs_it(api, clock, caplog, seconds):
    clock.jump(seconds=seconds)
    api.tick("clock skew")
    logged = re.findall(r'"clock_skew","seconds_ahead_of_database":(.*)}', caplog.text)
    assert list(map(float, logged)) == pytest.approx([seconds] if seconds else [], abs=30)


@pytest.mark.parametrize("is_pooled", [False, True])
def test_no_move_is_lost_in_a_crash_of_a_postgres_that_is_set_to_commit_lazily(
    api_on, stack, is_pooled
):
    if not binaries():
        skip_outside_ci("no Postgres binaries")
    postgres = stack.enter_context(closing(ThrowAwayPostgres()))
    url = migrated(postgres.admin_url)
    postgres.configure(synchronous_commit="off", wal_writer_delay="10s")
    through = stack.enter_context(pgbouncer(url)) if is_pooled else url
    for change in (lambda table: None, lambda table: ok(table.post(1, "roll"))):  # alone; batched
        change(table := api_on(through).create())
        before = table.view(1)
        postgres.stop("immediate")
        postgres.start()
        assert Table(api_on(url), table.created).view(1) == before


def test_a_stricter_way_to_commit_is_kept(database_url, api_on):
    api = api_on(f"{database_url}?options=-csynchronous_commit%3Dremote_apply")
    assert api.service.database.scalar(text("SHOW synchronous_commit")) == "remote_apply"
