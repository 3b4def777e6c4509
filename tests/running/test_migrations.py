from functools import partial

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from mia_api.db import tables
from mia_api.db.migrations import SCRIPTS
from tests.support.api import code, ok
from tests.support.commands import mia_api
from tests.support.database import migrated, opened, sql
from tests.support.waiting import all_at_once

pytestmark = pytest.mark.databases("sqlite", "postgres")


def test_the_migrations_give_the_schema_that_the_code_expects(database_url):
    assert ScriptDirectory(SCRIPTS).get_heads() == [tables.REVISION]
    with opened(database_url) as database, database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
        for table in tables.metadata.sorted_tables:  # which Alembic does not compare
            key = inspect(connection).get_pk_constraint(table.name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()


def test_several_processes_can_migrate_at_once(empty_database_url):
    database_url = empty_database_url
    runs = all_at_once(*[partial(mia_api, database_url, "migrate")] * 4)
    assert [(run.returncode, run.stderr) for run in runs] == [(0, "")] * 4
    assert sql(database_url, "SELECT * FROM alembic_version") == [(tables.REVISION,)]


def test_a_database_from_a_newer_release_is_refused_in_one_line(database_url):
    sql(database_url, "UPDATE alembic_version SET version_num = '9999'")
    for command in (["migrate"], ["serve", "--port", "0"]):
        done = mia_api(database_url, *command)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
        assert "newer release" in done.stderr


def test_until_it_is_migrated_the_application_is_up_but_not_ready(empty_database_url, api_on):
    api = api_on(empty_database_url)
    ok(api.get("/healthz"))
    assert code(api.get("/readyz")) == code(api.post("/v1/games")) == "unavailable"
    migrated(empty_database_url)
    ok(api.get("/readyz"))


@pytest.mark.parametrize(("schema", "cure"), [("9999", "upgrade mia-api"), ("0014", "migrate")])
def test_a_server_is_ready_on_its_own_schema_only(api, schema, cure):
    ok(api.get("/readyz"))
    sql(api.database_url, "UPDATE alembic_version SET version_num = :it", it=schema)
    assert cure in api.get("/readyz").json()["detail"]
