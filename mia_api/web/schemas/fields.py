"""Request fields that take exactly what the contract says. marshmallow's own are lenient.

Two attributes are for the contract alone: `keywords` is JSON Schema that apispec cannot work
out, and `type_name` is what generated clients call a field's set of values.
"""

import json
import re
import string
from collections.abc import Collection
from itertools import islice
from typing import Any, Self

import regex
from marshmallow import Schema, ValidationError, fields, missing, validate

from mia_api.auth.external_ids import (
    ENDS_WITH_LINE_BREAK,
    IS_A_PLACEHOLDER,
    ends_with_line_break,
    is_placeholder,
)
from mia_api.rules.values import PAIRS, PLAIN, VALUES
from mia_api.web.faults import Fault, Rule

MOST_FAULTS = 10  # of one object or list. Finding more would only make a refusal costly.

_CONTROLS = r"\x00-\x1f\x7f-\x9f"
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
_DIRECTION_CONTROLS = regex.compile(r"\p{Bidi_Control}")
_VISIBLE = regex.compile(
    r"[^\s\p{Cf}\p{Mn}\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}]"
)
_NOT_A_STRING = Fault("type", "Must be a string.")
_REQUIRED = Fault("required", "This field is required.")

_PLACEHOLDERS = (
    "An id is compared exactly. It is rejected if it looks like a missing value: only white "
    "space; `undefined`, `null`, `none` or `[object Object]` in upper or lower case; or `nil`, "
    "`NaN`, `<nil>`, `<null>`, `(nil)` or `(null)`."
)
ID_RULES = f"{_PLACEHOLDERS} It must not end with a line break."


class Closed(Schema):
    """Refuses unknown fields, and takes null for an optional one as its absence."""

    error_messages = {"type": Fault("type", "Must be a JSON object.")}  # noqa: RUF012

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        for field in self.fields.values():
            if field.load_default is not missing:
                name_the_default(field, field.load_default)
        self.names = [field.data_key or name for name, field in self.fields.items()]
        known = f"Use one of: {', '.join(self.names)}." if self.fields else "Leave it out."
        self.error_messages["unknown"] = Fault(
            "unknown", f"Unknown name. {known}", choices=self.names
        )

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.allow_none = not field_obj.required
        field_obj.error_messages |= {"required": _REQUIRED}
        if type(field_obj) is fields.String:
            field_obj.error_messages["invalid"] = _NOT_A_STRING

    def load(self, data: Any, **options: Any) -> Any:
        if data == []:  # PHP's empty object
            data = {}
        if isinstance(data, dict):
            unknown = islice((name for name in data if name not in self.names), MOST_FAULTS)
            given = {name: data[name] for name in self.names if data.get(name) is not None}
            data = given | {name: data[name] for name in unknown}
        return self.make(super().load(data, **options))

    def __deepcopy__(self, _memo: object) -> Self:
        return self  # flask-smorest copies a route's schemas once for each of its decorators

    def make(self, given: dict[str, Any]) -> Any:
        """What the fields that were given stand for. It may raise ValidationError."""
        return given


def about(description: str, **more: Any) -> dict[str, Any]:
    return {"metadata": {"description": description, **more}}


def name_the_default(field: fields.Field[Any], default: object) -> None:
    """Add the default to the field's description, so that it is written in one place only."""
    text, choice = field.metadata["description"], f"`{default}`"
    if choice in text:
        text = text.replace(choice, f"{choice} (the default)", 1)
    else:
        text += f" Default: {json.dumps(default)}."
    field.metadata = {**field.metadata, "description": text}


class Whole(fields.Integer):
    def __init__(self, least: int, most: int, description: str, **options: Any) -> None:
        self.wanted = Fault(
            "range", f"Must be a whole number from {least} to {most}.", min=least, max=most
        )
        in_range = validate.Range(least, most, error=self.wanted)
        super().__init__(validate=in_range, **about(description), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        if not _is_whole(value):
            raise ValidationError(Fault("type", self.wanted))
        return int(value)


class Value(fields.Integer):
    type_name = "Value"
    choices: tuple[int, ...] = VALUES

    def __init__(self, description: str, **options: Any) -> None:
        # Not an enum: generated clients would send it as a string, or not take `you.claims`.
        choices = self.choices
        listed = (
            "A roll of two dice, written as the higher die followed by the lower die. One of "
            f"{', '.join(map(str, choices))}."
        )
        self.keywords = {"minimum": min(choices), "maximum": max(choices), "description": listed}
        super().__init__(**about(description), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        if not _is_whole(value):
            raise ValidationError(
                Fault("type", "Must be a whole number, such as 53, without quotes.")
            )
        if value in self.choices:
            return int(value)
        if 10 < value < 60 and (swapped := int(value % 10 * 10 + value // 10)) in self.choices:
            why = f"The higher die goes first: did you mean {swapped}?"
            raise ValidationError(Fault("choice", why, choices=[str(swapped)]))
        raise ValidationError(_one_of(list(map(str, self.choices))))


class PartyRoll(Value):
    """Any value but Mia, which has a setting of its own, or 0 for none."""

    type_name = "PartyRoll"
    choices = (0, *PLAIN, *PAIRS)


class Switch(fields.Boolean):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(**about(description), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError(Fault("type", "Must be true or false."))
        return value


class Choice(fields.String):
    def __init__(
        self, type_name: str, choices: Collection[str], description: str, **options: Any
    ) -> None:
        self.type_name = type_name
        self.keywords = {"enum": list(choices)}
        wanted = _one_of(list(choices))
        super().__init__(
            validate=validate.OneOf(list(choices), error=wanted),
            error_messages={"invalid": wanted},
            **about(description),
            **options,
        )


class ListOf(fields.List[Any]):
    def __init__(
        self, most: int, item: fields.Field[Any], description: str, **options: Any
    ) -> None:
        self.keywords = {"maxItems": most}
        self.most = most
        item.error_messages["null"] = Fault("type", "Must not be null.")
        super().__init__(item, **about(description), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> list[Any]:
        if not isinstance(value, list) and value != {}:  # Lua's empty list
            raise ValidationError(Fault("type", "Must be a list."))
        if len(value) > self.most:  # first, because each item takes time to judge
            why = f"Must have at most {self.most} items."
            raise ValidationError(Fault("length", why, max=self.most))
        items, errors = [], {}
        for place, item in enumerate(value):
            try:
                items.append(self.inner.deserialize(item))
            except ValidationError as error:
                errors[place] = error.messages
            if len(errors) == MOST_FAULTS:
                break
        if errors:
            raise ValidationError(errors)
        return items


class Text(fields.String):
    def __init__(self, least: int, most: int, description: str, **options: Any) -> None:
        self.most = most
        self.keywords = {"pattern": r"^[^\x00]*$"}
        wanted = Fault("length", f"Must be {least} to {most} characters.", min=least, max=most)
        length = validate.Length(least, most, error=wanted)
        super().__init__(validate=length, **about(description), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if not isinstance(value, str):
            raise ValidationError(_NOT_A_STRING)
        if _UNSTORABLE.search(value):
            raise ValidationError(
                Fault(
                    "characters",
                    "Must not contain a NUL character or an unpaired Unicode surrogate.",
                )
            )
        return value


class Name(Text):
    def __init__(self, use: str) -> None:
        form = (
            "A name can be in any language. It must have a visible character and no control "
            "characters. Spaces around it and Unicode text-direction controls are removed."
        )
        super().__init__(1, 40, f"{use} {form}")
        self.keywords = {"pattern": rf"^[^{_CONTROLS}]*[^\s{_CONTROLS}][^{_CONTROLS}]*$"}

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        name = super()._deserialize(value).strip(" \t\r\n")
        if re.search(f"[{_CONTROLS}]", name):
            raise ValidationError(Fault("characters", "Must not contain control characters."))
        # Trimmed only now, because Python takes some control characters for spaces. A direction
        # control would turn round the text that an app puts after the name.
        name = _DIRECTION_CONTROLS.sub("", name).strip()
        if not _VISIBLE.search(name):
            raise ValidationError(Fault("required", "Must contain at least one visible character."))
        return name


class ExternalId(Text):
    """A request that stores an id refuses placeholders. Others must find the stored ones."""

    def __init__(self, description: str, *, takes_line_break: bool = False, **options: Any) -> None:
        self._takes_line_break = takes_line_break
        rules = _PLACEHOLDERS if takes_line_break else ID_RULES
        super().__init__(1, 255, f"{description} {rules}", **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        external_id = super()._deserialize(value)
        if fault := find_fault_in_id(external_id, takes_line_break=self._takes_line_break):
            raise ValidationError(fault)
        return external_id


def find_fault_in_id(external_id: str, *, takes_line_break: bool = False) -> str | None:
    """Say why a user cannot be stored under this id. An empty one is left to the length check."""
    if external_id and is_placeholder(external_id):
        return IS_A_PLACEHOLDER
    if ends_with_line_break(external_id) and not takes_line_break:
        return Fault("characters", ENDS_WITH_LINE_BREAK)
    return None


class Hex(Text):
    def __init__(self, most: int, description: str) -> None:
        super().__init__(1, most, description)
        self.keywords = {"pattern": "^[0-9a-fA-F]+$"}

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        text = super()._deserialize(value)
        if text.strip(string.hexdigits):
            raise ValidationError(Fault("characters", "Must contain only hex digits: 0-9 and a-f."))
        return text


class StringPairs(fields.Dict):
    def __init__(self, most: int, names: Text, values: Text, description: str) -> None:
        self.most, self.names, self.values = most, names, values
        self.keywords = {
            "propertyNames": {"minLength": 1, "maxLength": names.most, **names.keywords}
        }
        super().__init__(names, values, **about(description, maxProperties=most))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> dict[str, str]:
        if value == []:
            return {}
        if not isinstance(value, dict) or len(value) > self.most:
            why = f"Must be a JSON object with at most {self.most} keys, whose values are strings."
            rule: Rule = "length" if isinstance(value, dict) else "type"
            raise ValidationError(Fault(rule, why, max=self.most))
        errors = {}
        for name, text in value.items():
            for part, field, given in (("key", self.names, name), ("value", self.values, text)):
                try:
                    field.deserialize(given)
                except ValidationError as error:
                    errors[name] = [
                        Fault(
                            text=f"The {part} of this pair is invalid. {each}",
                            **getattr(each, "params", {"rule": "type"}),
                        )
                        for each in error.messages
                    ]
        if errors:
            raise ValidationError(errors)
        return value


def _one_of(choices: list[str]) -> Fault:
    return Fault("choice", f"Must be one of {', '.join(choices)}.", choices=choices)


def _is_whole(value: object) -> bool:
    return type(value) is int or (type(value) is float and value.is_integer())
