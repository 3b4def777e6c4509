"""Reading a Postgres URL as psql does, with one option of our own."""

import re
from typing import NamedTuple

from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict

from mia_api.config import BadSetting

_PGBOUNCER = re.compile(r"(?<=[?&])pgbouncer=(true|false)(&|$)", re.IGNORECASE)
_STRAY_AT = re.compile(r"://[^@/]*[@/][^?]*@")
_FORM = (
    "must look like sqlite:///mia.db or postgresql://user:password@host/database. "
    "In a password, write @ as %40, / as %2F, & as %26, % as %25 and a space as %20"
)


class PostgresUrl(NamedTuple):
    options: dict[str, str]  # libpq's
    is_pooled: bool | None  # None if the URL does not say

    @property
    def name(self) -> str:
        user, host, port, database = map(self.options.get, ("user", "host", "port", "dbname"))
        place = f"{host or ''}:{port}" if port else host or ""
        return f"postgresql://{f'{user}@' if user else ''}{place}/{database or ''}"


def parse(text: str, variable: str) -> PostgresUrl:
    """A mistyped URL can put a password where messages would show it, so it is refused."""
    try:
        read = conninfo_to_dict(_PGBOUNCER.sub("", text.replace("+psycopg://", "://", 1)))
    except (ProgrammingError, UnicodeError) as error:
        wrong = re.search(r'parameter: "(\w+)"', str(error))
        may_be_password = re.search(r"\?.*@|password=", text)
        why = f"has a wrong option, {wrong[1]}" if wrong and not may_be_password else _FORM
        raise BadSetting(f"{variable} {why}") from None
    options = {name: str(value) for name, value in read.items()}
    is_misplaced = _STRAY_AT.search(text) or any("password=" in it for it in options.values())
    if is_misplaced or options.get("port", "").strip("0123456789,"):
        raise BadSetting(f"{variable} {_FORM}")
    pooled = _PGBOUNCER.search(text)
    return PostgresUrl(options, pooled[1].lower() == "true" if pooled else None)
