"""Which SQL statement wrote a row, as Postgres itself saw it."""

from tests.support.database import sql

_NOTE = """
    CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS
    'BEGIN INSERT INTO written VALUES (TG_TABLE_NAME, current_query()); RETURN NULL; END'
"""


def watch(url, *tables):
    """From now on. Gives a function that maps each statement to the tables that it wrote."""
    sql(url, "CREATE TABLE written (into_table text, statement text)")
    sql(url, _NOTE)
    for table in tables:
        trigger = f"CREATE TRIGGER note AFTER INSERT OR UPDATE ON {table}"
        sql(url, f"{trigger} FOR ROW EXECUTE FUNCTION note()")

    def statements():
        rows = sql(url, "SELECT statement, array_agg(into_table) FROM written GROUP BY statement")
        return {statement: set(written) for statement, written in rows}

    return statements
