"""The SQL statements that a request causes."""

from sqlalchemy import event

from tests.support.database import sql

_NOTE = """
    CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS
    'BEGIN INSERT INTO written VALUES (TG_TABLE_NAME, current_query()); RETURN NULL; END'
"""


def watch(url, *tables):
    """Gives a function that maps each statement from now on to the tables that Postgres wrote."""
    sql(url, "CREATE TABLE written (into_table text, statement text)")
    sql(url, _NOTE)
    for table in tables:
        trigger = f"CREATE TRIGGER note AFTER INSERT OR UPDATE ON {table}"
        sql(url, f"{trigger} FOR ROW EXECUTE FUNCTION note()")

    def statements():
        rows = sql(url, "SELECT statement, array_agg(into_table) FROM written GROUP BY statement")
        return {statement: set(written) for statement, written in rows}

    return statements


def collect(api, request):
    """List the statements, of which one may have many sets of parameters."""
    sent, engine = [], api.service.database.engine

    def note(_connection, _cursor, statement, *_):
        sent.append(statement)

    event.listen(engine, "before_cursor_execute", note)
    request()
    event.remove(engine, "before_cursor_execute", note)
    return sent


def count(api, request):
    return len(collect(api, request))
