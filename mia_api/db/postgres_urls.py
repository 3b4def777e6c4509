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
    "In a password, write @ as %40, / as %2F, % as %25 and a space as %20"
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
    try:
        options = conninfo_to_dict(_PGBOUNCER.sub("", text.replace("+psycopg://", "://", 1)))
    except (ProgrammingError, UnicodeError) as error:
        # libpq's message can quote the password, and so can an "option" that has an @ after it.
        unknown = re.search(r'parameter: "(\w+)"', str(error))
        if unknown and "@" not in text.partition("?")[2]:
            known = "psql's options, and pgbouncer=true or false"
            raise BadSetting(
                f"{variable} has a wrong option, {unknown[1]}. It takes {known}"
            ) from None
        raise BadSetting(f"{variable} {_FORM}") from None
    if _STRAY_AT.search(text) or str(options.get("port", "")).strip("0123456789,"):
        raise BadSetting(f"{variable} {_FORM}")  # Or errors would show a password as the host.
    pooled = _PGBOUNCER.search(text)
    is_pooled = pooled[1].lower() == "true" if pooled else None
    return PostgresUrl({name: str(value) for name, value in options.items()}, is_pooled)
