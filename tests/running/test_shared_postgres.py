"""A Postgres database that has other roles, other schemas or another program's tables."""

import secrets
import subprocess

import psycopg
import pytest
from sqlalchemy import make_url

from mia_api.db import table_names
from tests.support.api import Table, ok
from tests.support.backend import Backend, everything_in_feed
from tests.support.commands import mia_api, one_line
from tests.support.database import migrated, sql
from tests.support.postgres import binaries
from tests.upgrades import dumps

pytestmark = pytest.mark.databases("postgres")

OF_1_1_0, OF_1_2_0 = (dumps.FOLDER / release / "postgres.sql" for release in ("1.1.0", "1.2.0"))


@pytest.fixture
def admin(empty_database_url):
    return empty_database_url


@pytest.fixture
def new_role(admin, stack):
    """Makes a role that is no superuser, and gives its name and its URL."""

    def make(options=""):
        name = f"Role-{secrets.token_hex(4)}"  # which must be quoted
        run(admin, f"CREATE ROLE \"{name}\" LOGIN PASSWORD 'p' {options}")
        stack.callback(run, admin, f'DROP OWNED BY "{name}" CASCADE; DROP ROLE "{name}"')
        return f'"{name}"', make_url(admin).set(username=name, password="p").render_as_string(False)

    return make


@pytest.fixture
def owner(admin, new_role):
    role, url = new_role()
    run(admin, f"GRANT ALL ON SCHEMA public TO {role}")
    return url


def run(url, script):
    with psycopg.connect(url) as connection:
        connection.execute(script)


def grant_as_supabase_does(owner, role):
    for kind in ("TABLES", "SEQUENCES"):
        run(owner, f"ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON {kind} TO {role}")


def is_denied(url, statement):
    try:
        run(url, statement)
    except psycopg.errors.InsufficientPrivilege:
        return True
    return False


def tables_in(url, schema):
    rows = sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = :schema", schema=schema)
    return {name for (name,) in rows}


def with_search_path(url, path):
    return f"{url}?options=-csearch_path%3D{path}"


@pytest.mark.parametrize("dump", [None, OF_1_2_0], ids=["new", "1.2.0"])
@pytest.mark.parametrize("options", ["", "BYPASSRLS"])
def test_no_role_but_the_owner_gets_at_any_table(owner, new_role, api_on, dump, options):
    anon, as_anon = new_role(options)
    grant_as_supabase_does(owner, anon)
    run(owner, "CREATE TABLE todos (id serial); INSERT INTO todos DEFAULT VALUES")
    if dump:
        dumps.load(owner, dump.read_text(encoding="utf-8"))
        run(owner, "GRANT SELECT ON games TO PUBLIC")
    assert anon in mia_api(owner, "migrate").stderr
    Backend(api_on(owner)).create("ann", "bob", settings={"lives": 1}).play_out()

    ours = tables_in(owner, "public") - {"todos"}
    assert ours == table_names.COLUMNS.keys()
    for statement in ("SELECT FROM {}", "DELETE FROM {}", "TRUNCATE {} CASCADE"):
        assert {name for name in ours if is_denied(as_anon, statement.format(name))} == ours
    assert is_denied(as_anon, "SELECT setval('feed_position_seq', 1)")
    assert sql(as_anon, "INSERT INTO todos DEFAULT VALUES RETURNING id") == [(2,)]


def test_a_later_grant_gives_no_row_but_a_policy_does_and_is_kept(owner, new_role, api_on):
    (anon, as_anon), (reporter, as_reporter) = new_role(), new_role()
    api_on(migrated(owner)).create()
    run(owner, f"GRANT SELECT ON ALL TABLES IN SCHEMA public TO {anon}, {reporter}")
    run(owner, f"CREATE POLICY reports ON events FOR SELECT TO {reporter} USING (true)")
    assert sql(as_anon, "SELECT * FROM games") == sql(as_anon, "SELECT * FROM events") == []
    migrated(owner)
    assert sql(as_reporter, "SELECT * FROM events")
    assert is_denied(as_reporter, "SELECT FROM games")
    assert is_denied(as_anon, "SELECT FROM events")


def test_another_role_is_told_how_to_get_in_and_its_migration_keeps_the_owner(
    admin, owner, new_role, api_on
):
    dumps.load(owner, OF_1_1_0.read_text(encoding="utf-8"))
    (role, url), owners_name = new_role(), f'"{make_url(owner).username}"'
    assert f"GRANT {owners_name} TO" in one_line(mia_api(url, "migrate"))
    run(admin, f"GRANT {owners_name} TO {role}")
    assert mia_api(url, "migrate").returncode == 0
    for each in (url, owner):
        Backend(api_on(each)).create("ann", "bob", settings={"lives": 1}).play_out()


def test_the_tables_can_live_in_a_schema_of_their_own_beside_another_programs(admin, api_on):
    run(admin, "CREATE SCHEMA own; CREATE TABLE profiles (); CREATE TABLE alembic_version ()")
    url = with_search_path(admin, "own,public")
    assert mia_api(url, "keys", "create", "first").returncode == 0
    api = api_on(url)
    api.database_url = url
    backend = Backend(api)
    backend.create("ann", "bob", settings={"lives": 1}).play_out()
    assert everything_in_feed(api, backend.key)[-1]["type"] == "game_finished"
    assert tables_in(admin, "public") == {"profiles", "alembic_version"}
    assert sql(admin, "SELECT FROM pg_tables WHERE schemaname = 'public' AND rowsecurity") == []


@pytest.mark.parametrize(
    "command", [["migrate"], ["serve", "--port", "0"], ["keys", "create", "a"]]
)
def test_a_second_set_of_tables_is_refused(admin, command):
    run(migrated(admin), "CREATE SCHEMA own")
    assert "schema public" in one_line(mia_api(with_search_path(admin, "own"), *command))
    assert tables_in(admin, "own") == set()


def test_new_tables_go_beside_the_old_ones_wherever_those_are_on_the_search_path(admin):
    dumps.load(admin, OF_1_1_0.read_text(encoding="utf-8"))
    run(admin, "CREATE SCHEMA own")
    migrated(with_search_path(admin, "own,public"))
    assert tables_in(admin, "own") == set()


def test_of_two_sets_that_exist_an_empty_one_is_refused_and_both_are_locked(
    admin, owner, new_role, api_on
):
    table = api_on(migrated(owner)).create()
    run(admin, "ALTER SCHEMA public RENAME TO own; CREATE SCHEMA public")
    run(admin, "GRANT ALL ON SCHEMA public TO PUBLIC")
    anon, as_anon = new_role()
    grant_as_supabase_does(owner, anon)
    dumps.load(owner, OF_1_1_0.read_text(encoding="utf-8"))
    run(owner, "CREATE TABLE profiles (nickname text)")

    url = with_search_path(owner, "own")
    assert "schema public has another set" in mia_api(url, "migrate").stderr
    assert is_denied(as_anon, "SELECT FROM games")
    assert not is_denied(as_anon, "SELECT FROM profiles")
    ok(Table(api_on(url), table.created).request("host", "DELETE"))
    assert "schema public" in one_line(mia_api(url, "migrate"))


def test_another_programs_table_that_would_hide_one_of_ours_gets_one_line(admin):
    run(migrated(admin), "CREATE SCHEMA own; CREATE TABLE own.profiles ()")
    assert "table profiles" in one_line(mia_api(with_search_path(admin, "own,public"), "migrate"))


def test_a_search_path_with_no_schema_gets_one_line(admin):
    assert "search_path" in one_line(mia_api(with_search_path(admin, "missing"), "migrate"))


@pytest.mark.parametrize(
    ("script", "name"),
    [
        ("CREATE TABLE profiles (id int)", "profiles"),
        ("CREATE VIEW jobs AS SELECT 1", "jobs"),
        ("CREATE TYPE seats AS ENUM ()", "seats"),
        ("CREATE TABLE alembic_version (version_num text)", "alembic_version"),
        ("CREATE TABLE alembic_version AS SELECT '0003' AS version_num", "alembic_version"),
        ("CREATE TABLE alembic_version AS SELECT 'ae1027a6acf' AS version_num", "alembic_version"),
    ],
)
def test_a_name_that_another_program_has_taken_gets_one_line(admin, script, name):
    run(admin, script)
    before = dumps.dump(admin)
    told = one_line(mia_api(admin, "serve", "--port", "0"))
    assert (name in told, "of its own" in told, dumps.dump(admin)) == (True, True, before)


@pytest.mark.databases("sqlite", "postgres")
def test_a_name_that_was_taken_since_an_older_release_gets_one_line(empty_database_url, dialect):
    url = empty_database_url
    dumps.load(url, OF_1_1_0.with_stem(dialect).read_text(encoding="utf-8"))
    sql(url, "CREATE TABLE profiles (id int)")
    before, done = dumps.dump(url), mia_api(url, "migrate")
    [_migrating, told] = done.stderr.splitlines()
    assert (done.returncode, "named profiles" in told, dumps.dump(url)) == (1, True, before)


@pytest.fixture
def new_database_in(get_postgres, stack, dialect):
    def make(encoding):
        postgres, name = get_postgres(), f"mia_test_{secrets.token_hex(6)}"
        options = [f"--encoding={encoding}", "--template=template0", "--locale=C"]
        createdb = [binaries() / "createdb", f"--maintenance-db={postgres.admin_url}"]
        subprocess.run([*createdb, *options, name], check=True)
        stack.callback(postgres.execute, f"DROP DATABASE {name} WITH (FORCE)")
        return make_url(postgres.admin_url).set(database=name).render_as_string(False)

    return make


def test_an_encoding_that_cannot_store_every_name_gets_one_line(new_database_in):
    url = new_database_in("LATIN1")
    told = one_line(mia_api(url, "serve", "--port", "0"))
    assert ("LATIN1" in told, "UTF8" in told, tables_in(url, "public")) == (True, True, set())


@pytest.mark.parametrize("encoding", ["UTF8", "SQL_ASCII"])
def test_the_other_encodings_store_any_text(new_database_in, api_on, encoding):
    api, user = api_on(migrated(new_database_in(encoding))), "łukasz\x01\u2028🎲"
    backend = Backend(api)
    table = backend.create({"name": "Łukasz 🎲", "external_id": user}, "bob", settings={"lives": 1})
    assert table.play_out()["players"][0]["name"] == "Łukasz 🎲"
    assert user in [item["external_id"] for item in everything_in_feed(api, backend.key)]
