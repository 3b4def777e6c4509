"""What an operator can set, read from the environment."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

from marshmallow import ValidationError, fields, validate

from mia_api.clock import REAL_TIME, Clock

MOST_CHUNKS = 1000  # in a request's body. Each takes time to parse, however small it is.
MOST_HEAD_BYTES = 64 * 1024
KEY_FIELDS = ("api_key", "api_key_name", "webhook_url", "webhook_secret", "webhook_events")
_NAMING_A_DATABASE = (
    "MIA_DATABASE_URL",
    "MIA_DATABASE_URL_FILE",
    "DATABASE_URL",
    "DATABASE_URL_FILE",
)

Variables = dict[str, fields.Field[Any]]


class BadSetting(ValueError):
    """Its message is one line that names the variable."""


@dataclass(frozen=True)
class TimeLimits:
    """Seconds of real time. The manual states them, and only tests set others."""

    request_body: float = 10  # for all of it to arrive
    send: float = 20  # for a client to take one piece of an answer
    heartbeat: float = 5  # OkHttp gives up on a stream after 10 s of silence.
    stop: int = 3  # for the requests that are under way at SIGTERM
    database: float = 3  # for a lock, a connection or an answer
    double_check: float = 2  # between looks for changes whose notices were lost
    refused_write: float = 10  # for which it makes the server not ready
    silence: float = 3  # A worker that is silent for this long has died, or had an outage.
    webhook: float = 15
    redis: float = 0.5
    redis_retry: float = 10  # Until then, a process that Redis has failed counts for itself.


@dataclass(frozen=True, repr=False)  # It holds secrets.
class Config:
    database_url: str = "sqlite:///mia.db"
    cors_origins: tuple[str, ...] = ("*",)
    require_key: bool = False
    rate_limit: bool = True
    trusted_proxies: int | None = None  # Unset, one on this machine is trusted.
    retention_days: int | None = None
    max_waiters: int = 10_000
    metrics: bool = False
    listen_url: str | None = None
    rate_limit_storage: str | None = None
    keepalive_seconds: int = 15
    database_connections: int = 8
    webhooks: bool = True
    # `auth.environment_key` checks these five.
    api_key: str | None = None
    api_key_name: str | None = None
    webhook_url: str | None = None
    webhook_secret: str | None = None
    webhook_events: str | None = None
    # No variable sets the rest, so that no server gets test controls by accident.
    clock: Clock = REAL_TIME
    time_limits: TimeLimits = TimeLimits()
    runs_loops: bool = True
    is_temporary: bool = False  # Its database is thrown away.
    test_routes: bool = False  # They need a MovableClock.

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        """Each field comes from MIA_ and its name in capitals. An empty variable is unset."""
        _refuse_slips(environment)
        return cls(**_read(environment, _OF_CONFIG | {"DATABASE_URL": _secret()}))

    def without_key(self) -> Self:
        unset: dict[str, Any] = dict.fromkeys(KEY_FIELDS)
        return replace(self, **unset)


@dataclass(frozen=True)
class Serving:
    """What only `mia-api serve` needs. Its flags win over the variables."""

    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = 2

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ, **flags: Any) -> Self:
        given = {name: value for name, value in flags.items() if value is not None}
        return cls(**_read(environment, _OF_SERVING, **given))


def variables() -> list[str]:
    return [*_OF_CONFIG, *_OF_SERVING]


def unknown_variables(
    environment: Mapping[str, str] = os.environ, likeness: float = 0.6
) -> dict[str, str | None]:
    """Each MIA_ variable that means nothing here, with a like one that does."""
    known = [*variables(), *(f"{name}_FILE" for name, it in _OF_CONFIG.items() if _is_secret(it))]
    by_ending = {name.removeprefix("MIA_"): name for name in known}

    def find_like(name: str) -> str | None:
        matches = get_close_matches(name[4:].upper(), by_ending, cutoff=likeness)
        return by_ending[matches[0]] if matches else None

    return {
        name: find_like(name)
        for name in environment
        if name.upper().startswith("MIA_")
        and not name.startswith("MIA_TEST_")
        and name not in by_ending.values()
    }


def _refuse_slips(environment: Mapping[str, str]) -> None:
    """A slip in these would lose games, leave the server open, or send a copy's webhooks."""
    given = [name for name in _NAMING_A_DATABASE if name in environment]
    has_database = any(environment[name].strip() for name in given)
    if given and not has_database:
        raise BadSetting(f"{given[-1]} is empty. Give it a value, or unset it to use mia.db")
    for name, like in unknown_variables(environment, likeness=0.84).items():
        if like in ("MIA_REQUIRE_KEY", "MIA_WEBHOOKS") and not environment.get(like):
            raise BadSetting(f"{name} is not a setting. Did you mean {like}?")
        is_for_database = like in _NAMING_A_DATABASE or name.startswith(("MIA_DB", "MIA_DATABASE"))
        if is_for_database and not has_database:
            raise BadSetting(f"{name} is not a setting. Did you mean {like or 'MIA_DATABASE_URL'}?")


def _read(environment: Mapping[str, str], known: Variables, **values: Any) -> dict[str, Any]:
    """Add the value of each variable that is set, unless its field has one already."""
    for variable, field in known.items():
        name = variable.removeprefix("MIA_").lower()
        if name in values or not (text := _read_text(environment, variable, field)):
            continue
        if text.startswith(("'", '"')):
            raise BadSetting(f"{variable} has quotes in its value. Take them off where it is set")
        try:
            values[name] = field.deserialize(text)
        except ValidationError as error:
            given = "" if _is_secret(field) else f", not {text!r}"
            raise BadSetting(f"{variable} must be {error.messages[0]}{given}") from None
    return values


def _read_text(environment: Mapping[str, str], variable: str, field: fields.Field[Any]) -> str:
    """A secret can be in a file, which the variable with `_FILE` added names."""
    text, path = (environment.get(each, "").strip() for each in (variable, f"{variable}_FILE"))
    if not (path and _is_secret(field)):
        return text
    if text:
        raise BadSetting(f"{variable} and {variable}_FILE are both set. Unset one of them")
    # The path is not repeated, in case the secret itself was put there by mistake.
    try:
        text = Path(path).read_text(encoding="utf-8-sig").strip()
    except (OSError, UnicodeError) as error:
        why = getattr(error, "strerror", "it is not UTF-8")
        raise BadSetting(f"{variable}_FILE names a file that cannot be read: {why}") from None
    if len(text.splitlines()) != 1:
        raise BadSetting(f"{variable}_FILE must name a file with the value alone, on one line")
    return text


def _secret(**options: Any) -> fields.String:
    return fields.String(metadata={"is_secret": True}, **options)


def _is_secret(field: fields.Field[Any]) -> bool:
    return "is_secret" in field.metadata


def _switch() -> fields.Boolean:
    wanted = "true or false (or on or off)"
    return fields.Boolean(pre_load=str.lower, error_messages={"invalid": wanted})


def _whole_number(least: int, most: int) -> fields.Integer:
    wanted = f"a whole number from {least} to {most}"
    in_range = validate.Range(least, most, error=wanted)
    return fields.Integer(validate=in_range, error_messages={"invalid": wanted})


def _split_origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.rstrip("/") for origin in text.replace(",", " ").split())
    if origins != ("*",) and not (origins and all(map(_is_origin, origins))):
        raise ValidationError("* or origins such as https://app.example, with commas between")
    return origins


def _is_origin(text: str) -> bool:
    try:
        url = urlsplit(text)
    except ValueError:
        return False
    return bool(url.hostname) and "*" not in text and text == f"{url.scheme}://{url.netloc}"


def _check_redis_url(text: str) -> None:
    if not find_spec("redis"):
        raise ValidationError("unset until the extra is installed: pip install '.[redis]'")
    from redis import ConnectionPool, RedisError

    with suppress(ValueError, TypeError, RedisError):
        if (url := urlsplit(text)).scheme in ("redis", "rediss") and url.hostname and url.port != 0:
            ConnectionPool.from_url(text).make_connection()  # reads the options, and sends nothing
            return
    raise ValidationError("a URL such as redis://host:6379, with only options that redis-py knows")


_OF_CONFIG: Variables = {
    "MIA_DATABASE_URL": _secret(),  # `open_database` judges it, and repeats no password.
    "MIA_CORS_ORIGINS": fields.Function(deserialize=_split_origins),
    "MIA_REQUIRE_KEY": _switch(),
    "MIA_RATE_LIMIT": _switch(),
    "MIA_TRUSTED_PROXIES": _whole_number(0, 100),
    "MIA_RETENTION_DAYS": _whole_number(1, 36_500),
    "MIA_MAX_WAITERS": _whole_number(1, 1_000_000),
    "MIA_METRICS": _switch(),
    "MIA_LISTEN_URL": _secret(),
    "MIA_RATE_LIMIT_STORAGE": _secret(validate=_check_redis_url),
    "MIA_KEEPALIVE_SECONDS": _whole_number(1, 3600),
    "MIA_DATABASE_CONNECTIONS": _whole_number(1, 1000),
    "MIA_WEBHOOKS": _switch(),
    "MIA_API_KEY": _secret(),
    "MIA_API_KEY_NAME": fields.String(),
    "MIA_WEBHOOK_URL": _secret(),  # Its path or query may hold a token.
    "MIA_WEBHOOK_SECRET": _secret(),
    "MIA_WEBHOOK_EVENTS": fields.String(),
}
_OF_SERVING: Variables = {
    "MIA_HOST": fields.String(),
    "PORT": _whole_number(0, 65_535),
    "MIA_WORKERS": _whole_number(1, 1000),
}
