"""Where our tables live in a Postgres database, and who else can get at them."""

from collections import defaultdict
from collections.abc import Callable

from sqlalchemy import Connection, text

from mia_api.db import table_names
from mia_api.db.database import AnyRow
from mia_api.db.postgres_connection import run_script
from mia_api.errors import Unavailable

Tables = dict[str, AnyRow]  # by name

# SQL_ASCII stores the UTF-8 that we send as it is.
_ENCODINGS = ("UTF8", "SQL_ASCII")

_USE_THOSE = "To use those, run `ALTER ROLE your_role SET search_path = that_schema`."

# Every name that these queries give, but for a table's own, is quoted for use in SQL.
_SEARCH_PATH = text("SELECT quote_ident(name) FROM unnest(current_schemas(false)) AS name")
_TABLES = text("""
    SELECT oid, relnamespace::regnamespace::text AS schema, relname AS name,
        relowner::regrole::text AS owner, pg_has_role(relowner, 'USAGE') AS is_mine,
        relrowsecurity AS has_row_security,
        ARRAY(
            SELECT attname::text FROM pg_attribute
            WHERE attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped
        ) AS columns
    FROM pg_class WHERE relkind = 'r' AND relname = ANY(:names)
""")
# Grants on these tables and their sequences, but for those to a role that a policy names.
_GRANTS = text("""
    SELECT DISTINCT relation.oid::regclass::text,
        CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
    FROM unnest(CAST(:tables AS oid[])) AS ours
    JOIN pg_class AS relation ON relation.oid = ours OR relkind = 'S' AND relation.oid IN (
        SELECT objid FROM pg_depend WHERE refobjid = ours AND classid = 'pg_class'::regclass
    )
    CROSS JOIN aclexplode(relacl)
    WHERE grantee <> relowner
        AND NOT EXISTS (SELECT FROM pg_policy WHERE polrelid = ours AND grantee = ANY(polroles))
""")


def enter_our_schema(connection: Connection, tell: Callable[[str], None]) -> None:
    """Refuse a database that does not suit, and make this transaction create tables beside ours."""
    encoding = connection.execute(text("SHOW server_encoding")).scalar_one()
    if encoding not in _ENCODINGS:
        raise Unavailable(
            f"its encoding is {encoding}, which cannot store every name. Make another with "
            "`createdb --owner=YOUR_ROLE --encoding=UTF8 --template=template0 --locale=C NAME`, "
            "and move any games there with pg_dump and pg_restore."
        )
    by_schema, path = _find_tables(connection), connection.scalars(_SEARCH_PATH).all()
    ours = [schema for schema, tables in by_schema.items() if table_names.are_ours(tables)]
    home = next((schema for schema in path if schema in ours), path[0] if path else None)
    others = " and ".join(sorted(set(ours) - {home}))
    if others and home not in ours:
        raise Unavailable(
            f"mia-api's tables are in the schema {others}, and a second set would hide their "
            f"games. {_USE_THOSE} Or give this server a database of its own."
        )
    if home is None:
        raise Unavailable("no schema on its search_path exists. Create one, or reset search_path.")
    if home in ours:
        _act_as_owner(connection, by_schema[home]["games"])
    if others and not _holds_anything(connection, home):
        raise Unavailable(
            f"the schema {home} has an empty set of mia-api's tables, which hides those in the "
            f"schema {others}. {_USE_THOSE} If they are empty too, drop one set."
        )
    if others:
        tell(f"The schema {others} has another set of mia-api's tables, which is not used here.")
    for schema in path[: path.index(home) + 1]:  # A table in an earlier one would hide ours.
        table_names.refuse_if_taken(by_schema[schema])
    run_script(connection, f"SET LOCAL search_path = {home}")


def shut_out_other_roles(connection: Connection, tell: Callable[[str], None]) -> None:
    """Hosts such as Supabase grant every new table to roles that anyone can use.

    Row-level security also stops a later GRANT on the whole schema. Revoking is needed as well,
    for TRUNCATE, for sequences, and for roles that bypass row-level security.
    """
    tables = [
        table
        for tables in _find_tables(connection).values()
        if table_names.are_ours(tables)
        for table in tables.values()
        if table.is_mine and table_names.belongs_to_our_set(table.name, table.columns)
    ]
    for table in tables:
        if not table.has_row_security:
            run_script(
                connection, f"ALTER TABLE {table.schema}.{table.name} ENABLE ROW LEVEL SECURITY"
            )
    grants = connection.execute(_GRANTS, {"tables": [table.oid for table in tables]}).all()
    for relation, role in grants:
        run_script(connection, f"REVOKE ALL ON {relation} FROM {role} CASCADE")
    if roles := sorted({role for _, role in grants}):
        tell(f"Revoked the privileges of {', '.join(roles)} on mia-api's tables.")


def _find_tables(connection: Connection) -> dict[str, Tables]:
    """Find the tables that have our names, in every schema."""
    by_schema: dict[str, Tables] = defaultdict(dict)
    for table in connection.execute(_TABLES, {"names": list(table_names.COLUMNS)}):
        by_schema[table.schema][table.name] = table
    return by_schema


def _act_as_owner(connection: Connection, table: AnyRow) -> None:
    """A new table must have the same owner as the rest, even if a superuser migrates."""
    if not table.is_mine:
        raise Unavailable(
            f"its tables belong to the role {table.owner}, and no other role can use them. "
            f"Connect as {table.owner}, or run: GRANT {table.owner} TO your_role"
        )
    run_script(connection, f"SET LOCAL ROLE {table.owner}")


def _holds_anything(connection: Connection, schema: str) -> bool:
    either = " OR ".join(f"EXISTS (TABLE {schema}.{table})" for table in ("games", "api_keys"))
    return bool(run_script(connection, f"SELECT {either}").scalar_one())
