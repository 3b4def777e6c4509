"""What an operator can set, read from the environment."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from importlib.util import find_spec
from typing import Any, Self
from urllib.parse import urlsplit

from mia_api.clock import REAL_TIME, Clock

MOST_CHUNKS = 1000  # in a request's body. Each takes time to parse, however small it is.
MOST_HEAD_BYTES = 64 * 1024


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
    webhook: float = 15
    redis: float = 0.5
    redis_retry: float = 10  # Until then, a process that Redis has failed counts for itself.


@dataclass(frozen=True)
class Config:
    database_url: str = "sqlite:///mia.db"
    cors_origins: tuple[str, ...] = ("*",)
    require_key: bool = False
    rate_limit: bool = True
    trusted_proxies: int = 0
    retention_days: int | None = None
    max_waiters: int = 10_000
    metrics: bool = False
    listen_url: str | None = None
    rate_limit_storage: str | None = None
    keepalive_seconds: int = 15
    database_connections: int = 8
    # No variable sets the rest, so that no server can be steered by accident.
    clock: Clock = REAL_TIME
    time_limits: TimeLimits = TimeLimits()
    runs_loops: bool = True
    test_routes: bool = False  # They need a MovableClock.

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        """Each field comes from MIA_ and its name in capitals. An empty variable is unset."""
        values: dict[str, Any] = {}
        for field, read in _READERS.items():
            values |= _read(environment, f"MIA_{field.upper()}", field, read)
        if "database_url" not in values:
            values |= _read(environment, "DATABASE_URL", "database_url", str)
        return cls(**values)


@dataclass(frozen=True)
class Serving:
    """What only `mia-api serve` needs. Its flags win over the variables."""

    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = 2

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ, **flags: Any) -> Self:
        values = {field: value for field, value in flags.items() if value is not None}
        for variable, (field, read) in _OF_SERVING.items():
            if field not in values:
                values |= _read(environment, variable, field, read)
        return cls(**values)


def variables() -> list[str]:
    return [*(f"MIA_{field.upper()}" for field in _READERS), *_OF_SERVING]


def unknown_variables(environment: Mapping[str, str] = os.environ) -> dict[str, str | None]:
    """Each MIA_ variable that means nothing here, with a like one that does."""
    by_ending = {name.removeprefix("MIA_"): name for name in variables()}
    return {
        name: next((by_ending[it] for it in get_close_matches(name[4:].upper(), by_ending)), None)
        for name in environment
        if name.upper().startswith("MIA_")
        and not name.startswith("MIA_TEST_")
        and name not in by_ending.values()
    }


def _read(
    environment: Mapping[str, str], variable: str, field: str, read: Callable[[str], Any]
) -> dict[str, Any]:
    text = environment.get(variable, "").strip()
    if text.startswith(("'", '"')):
        raise BadSetting(f"{variable} has quotes in its value. Take them off where it is set")
    try:
        return {field: read(text)} if text else {}
    except ValueError as error:
        given = "" if read is _redis_url else f", not {text!r}"  # it may hold a password
        raise BadSetting(f"{variable} must be {error}{given}") from None


def _switch(text: str) -> bool:
    if text.lower() in ("true", "on", "yes", "1"):
        return True
    if text.lower() in ("false", "off", "no", "0"):
        return False
    raise ValueError("true or false (or on or off)")


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (
            text.isascii() and text.isdigit() and len(text) < 10 and least <= int(text) <= most
        ):
            raise ValueError(f"a whole number from {least} to {most}")
        return int(text)

    return read


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.rstrip("/") for origin in text.replace(",", " ").split())
    if origins != ("*",) and not (origins and all(map(_is_origin, origins))):
        raise ValueError("* or origins such as https://app.example, with commas between")
    return origins


def _is_origin(text: str) -> bool:
    try:
        url = urlsplit(text)
    except ValueError:
        return False
    return bool(url.hostname) and "*" not in text and text == f"{url.scheme}://{url.netloc}"


def _redis_url(text: str) -> str:
    if not find_spec("redis"):
        raise ValueError("unset until the extra is installed: pip install '.[redis]'")
    from redis import ConnectionPool, RedisError

    with suppress(ValueError, TypeError, RedisError):
        if (url := urlsplit(text)).scheme in ("redis", "rediss") and url.hostname and url.port != 0:
            ConnectionPool.from_url(text).make_connection()  # reads the options, and sends nothing
            return text
    raise ValueError("a URL such as redis://host:6379, with only options that redis-py knows")


_READERS: dict[str, Callable[[str], Any]] = {
    "database_url": str,  # the store judges it, without repeating a password
    "cors_origins": _origins,
    "require_key": _switch,
    "rate_limit": _switch,
    "trusted_proxies": _whole_number(0, 100),
    "retention_days": _whole_number(1, 36_500),
    "max_waiters": _whole_number(1, 1_000_000),
    "metrics": _switch,
    "listen_url": str,
    "rate_limit_storage": _redis_url,
    "keepalive_seconds": _whole_number(1, 3600),
    "database_connections": _whole_number(1, 1000),
}
_OF_SERVING: dict[str, tuple[str, Callable[[str], Any]]] = {
    "MIA_HOST": ("host", str),
    "PORT": ("port", _whole_number(0, 65_535)),
    "MIA_WORKERS": ("workers", _whole_number(1, 1000)),
}
