"""Reading a Postgres URL as psql does, and the few more forms that SQLAlchemy takes.

Neither libpq nor SQLAlchemy takes all of these, so a URL is read in three parts.
"""

import re
from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote

from psycopg import ProgrammingError, pq
from psycopg.conninfo import conninfo_to_dict

from mia_api.config import BadSetting

# A password may hold a slash, unless that makes it look like a path with options.
_URL = re.compile(
    r"postgres(?:ql(?:\+psycopg)?)?://"
    r"(?:(?P<user>[^:/]*)(?::(?![^@]*/[^@]*\?[^@]*=)(?P<password>[^@]*))?@)?"
    r"(?P<place>[^?]*)(?:\?(?P<query>.*))?"
)
_SSL_MODES = {
    ("ssl", "true"): "require",
    ("ssl", "false"): "disable",
    ("requiressl", "1"): "require",
    ("requiressl", "0"): "prefer",
}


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
        options = _read_options(text)
        pooled = options.pop("pgbouncer", "").lower()
        if pooled not in ("", "true", "false"):
            raise ValueError("takes pgbouncer=true or pgbouncer=false")
        _require_known(options)
    except ValueError as error:
        raise BadSetting(f"{variable} {error}") from None
    return PostgresUrl(options, pooled == "true" if pooled else None)


def _read_options(text: str) -> dict[str, str]:
    found = _URL.fullmatch(text)
    if found and "@" in found["place"]:
        # The rest of the password would be taken for the host, and show up in errors.
        raise ValueError("has a stray @: in a password or a database's name, write it as %40")
    with suppress(ProgrammingError, UnicodeError):
        if found:
            login = {name: unquote(found[name]) for name in ("user", "password") if found[name]}
            options = _read_place(found["place"]) | login | _read_query(found["query"] or "")
        else:
            options = _ask_libpq(text)  # host=… dbname=…
        if options.get("port", "").strip("0123456789,") == "":
            return options
    raise ValueError("must look like sqlite:///mia.db or postgresql://user:password@host/database")


def _read_place(hosts_and_database: str) -> dict[str, str]:
    return _ask_libpq(f"postgresql://{quote(hosts_and_database, safe='%/:,[]')}")


def _read_query(text: str) -> dict[str, str]:
    # As in psql, a plus is a plus. Only in `options` is it a space, as hosts' URLs write one.
    pairs = parse_qsl(text.replace("+", "%2B"), keep_blank_values=True)
    options = dict(("sslmode", _SSL_MODES[each]) if each in _SSL_MODES else each for each in pairs)
    options |= {name: value for name, value in parse_qsl(text) if name == "options"}
    hosts = [value for name, value in pairs if name == "host"]  # ?host=a:5432&host=b:5433
    if len(hosts) > 1 or any(re.fullmatch(r"[^:/]*:\d+", host) for host in hosts):
        options |= _read_place(quote(",".join(hosts), safe=":,[]"))
    return options


def _ask_libpq(text: str) -> dict[str, str]:
    return {name: str(value) for name, value in conninfo_to_dict(text).items()}


def _require_known(options: dict[str, str]) -> None:
    known = [each.keyword.decode() for each in pq.Conninfo.get_defaults()]
    for name in options.keys() - known:
        if "@" in name + options[name]:  # this "option" is part of a password
            raise ValueError("is unclear: in a password, write / as %2F and ? as %3F")
        nearest = get_close_matches(name, [*known, "pgbouncer"], n=1)
        hint = f": did you mean {nearest[0]}?" if nearest else ""
        raise ValueError(f"has the option {name!r}, which Postgres does not know{hint}")
