"""Fields for URLs and headers, where all is text, as whichever language printed it.

A value is taken when it has one reading: `True`, `30.0`, `GameStatus.PLAYING`.
"""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from typing import Any

from marshmallow import ValidationError, fields, pre_load

from mia_api.web.faults import Fault
from mia_api.web.schemas.fields import Choice, Closed, Switch, Whole, about

PLUS_IN_URL = (
    "In the URL, write a plus as `%2B` and a space as `%20`. An unescaped `+` is rejected, "
    "because it could mean either."
)

_NUMBER = re.compile(r"[+-]?[0-9]{1,20}(\.[0-9]{1,20})?([eE][+-]?[0-9]{1,2})?")
_SPACE_BEFORE_ZONE = re.compile(r" (?=[0-9]{2}:?[0-9]{2}$)")  # an unescaped +
_SWITCHES = {"true": True, "1": True, "false": False, "0": False}
_NOTHING = ("", "null", "none", "nil", "undefined")


class Query(Closed):
    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        super().on_bind_field(field_name, field_obj)
        field_obj.allow_none = False  # a URL has no null


class ResumableQuery(Query):
    """The query of a stream. It must have a field `after`."""

    # Not a field, because generators would give it and the header the same name.
    @pre_load
    def resume_as_polyfills_do(self, given: dict[str, str], **_: Any) -> dict[str, str]:
        if last := given.pop("lastEventId", None):
            try:
                self.fields["after"].deserialize(last)
            except ValidationError as error:
                raise ValidationError(error.messages, "lastEventId") from None
            given["after"] = last
        return given


class WholeInUrl(Whole):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        text = _require_value(value)
        if not _NUMBER.fullmatch(text) or (number := Decimal(text)) != int(number):
            raise ValidationError(Fault("type", self.wanted))
        return int(number)


class SwitchInUrl(Switch):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        return super()._deserialize(_SWITCHES.get(_require_value(value).lower()))


class ChoiceInUrl(Choice):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        return re.sub(r"^[A-Za-z]+\.", "", _require_value(value)).lower()


class ChoicesInUrl(fields.Field[list[str]]):
    """Several choices, with commas between."""

    def __init__(self, choices: Collection[str], description: str) -> None:
        self._each = ChoiceInUrl("", choices, "")
        self.keywords = {"pattern": "^({0})(,({0}))*$".format("|".join(choices))}
        super().__init__(**about(description, type="string"))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> list[str]:
        return [self._each.deserialize(each) for each in value.split(",")]


class TimeInUrl(fields.Field[datetime]):
    def __init__(self, description: str) -> None:
        super().__init__(**about(description, type="string", format="date-time"))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> datetime:
        text = _SPACE_BEFORE_ZONE.sub("+", _require_value(value)).upper()
        with suppress(ValueError):
            if (time := datetime.fromisoformat(text)).tzinfo:
                return time
        why = "Must be a date and time with a time zone, such as 2026-01-31T19:30:00.000Z."
        raise ValidationError(Fault("type", why))


class CursorInUrl(fields.Field[object]):
    """`parse` raises ValueError for what is no cursor of this listing."""

    def __init__(self, parse: Callable[[str], object]) -> None:
        self._parse = parse
        text = "To get the next page, send the `next_cursor` of the previous response."
        super().__init__(**about(text, type="string"))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> object:
        try:
            return self._parse(_require_value(value))
        except ValueError:
            raise ValidationError("Must be the next_cursor of an earlier page.") from None


def _require_value(value: str) -> str:
    """Refuse a printed null, such as `undefined`: it may well be a client's bug."""
    text = value.strip(" ")  # an unescaped + arrives as a space
    if text.lower() in _NOTHING:
        raise ValidationError(
            Fault("type", "Has no value. Send a value, or leave the parameter out.")
        )
    return text
