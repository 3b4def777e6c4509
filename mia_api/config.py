"""What an operator can set, read from the environment."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import urlsplit

MOST_CHUNKS = 1000  # in a request's body. Each takes time to parse, however small it is.
MOST_HEAD_BYTES = 64 * 1024


class BadSetting(ValueError):
    """Its message is one line that names the variable."""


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

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        """Each field comes from MIA_ and its name in capitals. An empty variable is unset."""
        values: dict[str, Any] = {}
        if url := environment.get("DATABASE_URL", "").strip():
            values["database_url"] = url
        for field, read in _READERS.items():
            variable = f"MIA_{field.upper()}"
            if text := environment.get(variable, "").strip():
                try:
                    values[field] = read(text)
                except ValueError as error:
                    raise BadSetting(f"{variable} must be {error}, not {text!r}") from None
        return cls(**values)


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


_READERS: dict[str, Callable[[str], Any]] = {
    "database_url": str,  # the store judges it, without repeating a password
    "cors_origins": _origins,
    "require_key": _switch,
    "rate_limit": _switch,
    "trusted_proxies": _whole_number(0, 100),
    "retention_days": _whole_number(1, 36_500),
    "max_waiters": _whole_number(1, 1_000_000),
    "metrics": _switch,
}
