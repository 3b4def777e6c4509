"""The log: one JSON object a line, on standard error."""

import json
import logging
import sys
import traceback
from contextlib import suppress

from mia_api.clock import REAL_TIME

_logger = logging.getLogger("mia_api")
# Unlike msgspec, it refuses a struct, which could hold a roll.
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def log(event: str, level: int = logging.INFO, **fields: object) -> None:
    """Log chosen fields. Never pass anything that a client sent, or anything from a cup."""
    if _logger.isEnabledFor(level):
        time = REAL_TIME.now().isoformat().replace("+00:00", "Z")
        line = {"time": time, "level": logging.getLevelName(level).lower(), "event": event}
        _write(level, _encode(line | fields))


def _write(level: int, line: str) -> None:
    """Whoever embeds the application may have set up a handler. Ours would only cost time."""
    if _logger.hasHandlers():
        _logger.log(level, line)
    elif sys.stderr:
        with suppress(OSError, ValueError):  # A log that is full or closed must not fail a move.
            sys.stderr.write(f"{line}\n")


def warn_of_unknown_variables(unknown: dict[str, str | None]) -> None:
    log_to_stderr()
    for name, nearest in unknown.items():
        log("unknown_variable", logging.WARNING, variable=name, did_you_mean=nearest)


def describe_fault(error: BaseException) -> dict[str, object]:
    """What failed and where, without its message, which could quote a token or a die."""
    frames = traceback.extract_tb(error.__traceback__)
    where = [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
    return {"error": type(error).__name__, "traceback": where}


def log_to_stderr() -> None:
    """Log every request too, unless whoever embeds the application has set up logging."""
    if not (_logger.hasHandlers() or _logger.level):
        _logger.setLevel(logging.INFO)


def insist_on_stderr() -> None:
    """An agent such as OpenTelemetry's adds a handler, which must not take the log away."""
    _logger.setLevel(_logger.level or logging.INFO)
    handlers = [*_logger.handlers, *logging.root.handlers]
    if handlers and not any(isinstance(each, logging.StreamHandler) for each in handlers):
        _logger.addHandler(logging.StreamHandler())
