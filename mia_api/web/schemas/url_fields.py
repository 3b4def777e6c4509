"""Fields for URLs and headers, where all is text, as whichever language printed it.

A value is taken when it has one reading: `True`, `30.0`, `GameStatus.PLAYING`.
"""

import re
from decimal import Decimal
from typing import Any

from marshmallow import ValidationError, fields

from mia_api.games.store.queries import Position
from mia_api.web.faults import Fault
from mia_api.web.schemas.fields import Choice, Closed, Switch, Whole

_NUMBER = re.compile(r"[+-]?[0-9]{1,20}(\.[0-9]{1,20})?([eE][+-]?[0-9]{1,2})?")
_SWITCHES = {"true": True, "1": True, "false": False, "0": False}
_NOTHING = ("", "null", "none", "nil", "undefined")


class Query(Closed):
    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        super().on_bind_field(field_name, field_obj)
        field_obj.allow_none = False  # a URL has no null


class WholeInUrl(Whole):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        text = _given(value)
        if not _NUMBER.fullmatch(text) or (number := Decimal(text)) != int(number):
            raise ValidationError(Fault("type", self.wanted))
        return int(number)


class SwitchInUrl(Switch):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        return super()._deserialize(_SWITCHES.get(_given(value).lower()))


class ChoiceInUrl(Choice):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        return re.sub(r"^[A-Za-z]+\.", "", _given(value)).lower()


class Cursor(fields.Field[Position]):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Position:
        try:
            return Position.parse(_given(value))
        except ValueError:
            raise ValidationError("Must be the next_cursor of an earlier page.") from None


def _given(value: str) -> str:
    """A printed null is as likely a slip as a wish for the default, so it is refused."""
    text = value.strip(" ")  # an unescaped + arrives as a space
    if text.lower() in _NOTHING:
        raise ValidationError(Fault("type", "Has no value. Give one, or leave the parameter out."))
    return text
