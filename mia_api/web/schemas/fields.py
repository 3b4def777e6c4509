"""Request fields that take exactly what the contract says. marshmallow's own are lenient.

Two attributes are for the contract alone: `keywords` is JSON Schema that apispec cannot work
out, and `type_name` is what generated clients call a field's set of values.
"""

import re
from collections.abc import Collection
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from mia_api.rules.values import VALUES
from mia_api.store.games import Position

_CONTROLS = r"\x00-\x1f\x7f-\x9f"
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")


class Closed(Schema):
    """Refuses unknown fields, and takes null for an optional one as its absence."""

    error_messages = {"type": "Must be a JSON object."}  # noqa: RUF012

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        known = f"Known here: {', '.join(self.fields)}." if self.fields else "None is taken here."
        self.error_messages["unknown"] = f"Unknown name. {known}"

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.allow_none = not field_obj.required
        field_obj.error_messages |= {"required": "Required.", "null": "Required."}

    def load(self, data: Any, **options: Any) -> Any:
        loaded = super().load(data, **options)
        return self.make({name: value for name, value in loaded.items() if value is not None})

    def make(self, given: dict[str, Any]) -> Any:
        """What the fields that were given stand for. It may raise ValidationError."""
        return given


class Query(Closed):
    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        """A URL has no null."""


def about(description: str, **more: Any) -> dict[str, Any]:
    return {"metadata": {"description": description, **more}}


class Whole(fields.Integer):
    def __init__(self, least: int, most: int, description: str, **options: Any) -> None:
        self.wanted = f"Must be a whole number from {least} to {most}."
        in_range = validate.Range(least, most, error=self.wanted)
        super().__init__(validate=in_range, **about(description), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        if not _is_whole(value):
            raise ValidationError(self.wanted)
        return int(value)


class WholeInUrl(Whole):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        if not re.fullmatch(r"-?[0-9]{1,20}", value):
            raise ValidationError(self.wanted)
        return int(value)


class Value(fields.Integer):
    type_name = "Value"

    def __init__(self, description: str, **options: Any) -> None:
        # Not an enum: generated clients would send it as a string, or not take `you.claims`.
        listed = f"One of {', '.join(map(str, VALUES))}."
        self.keywords = {"minimum": min(VALUES), "maximum": max(VALUES), "description": listed}
        super().__init__(**about(description), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        if not _is_whole(value):
            raise ValidationError("Must be a whole number, such as 53, without quotes.")
        if value in VALUES:
            return int(value)
        if 10 < value < 60 and (swapped := int(value % 10 * 10 + value // 10)) in VALUES:
            raise ValidationError(f"The higher die goes first: did you mean {swapped}?")
        raise ValidationError(f"Must be one of {', '.join(map(str, VALUES))}.")


class Switch(fields.Boolean):
    def __init__(self, description: str) -> None:
        super().__init__(**about(description))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("Must be true or false.")
        return value


class SwitchInUrl(Switch):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        return super()._deserialize({"true": True, "false": False}.get(value))


class Choice(fields.String):
    def __init__(self, type_name: str, choices: Collection[str], description: str) -> None:
        self.type_name = type_name
        self.keywords = {"enum": list(choices)}
        super().__init__(validate=validate.OneOf(list(choices)), **about(description))


class Text(fields.String):
    def __init__(self, least: int, most: int, description: str, **options: Any) -> None:
        self.most = most
        self.keywords = {"pattern": r"^[^\x00]*$"}
        length = validate.Length(least, most, error="Must be {min} to {max} characters.")
        super().__init__(validate=length, **about(description), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if not isinstance(value, str):
            raise ValidationError("Must be a string.")
        if _UNSTORABLE.search(value):
            raise ValidationError("Must not hold NUL or half a surrogate pair.")
        return value


class Name(Text):
    def __init__(self, **options: Any) -> None:
        description = "Of any script, without control characters. It is trimmed."
        super().__init__(1, 40, description, **options)
        self.keywords = {"pattern": rf"^[^{_CONTROLS}]*[^\s{_CONTROLS}][^{_CONTROLS}]*$"}

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        name = super()._deserialize(value).strip(" \t\r\n")
        if re.search(f"[{_CONTROLS}]", name):
            raise ValidationError("Must not hold control characters.")
        return name.strip()  # only now, because Python takes some control characters for spaces


class StringPairs(fields.Dict):
    def __init__(self, most: int, names: Text, values: Text, description: str) -> None:
        self.most, self.names, self.values = most, names, values
        self.keywords = {
            "propertyNames": {"minLength": 1, "maxLength": names.most, **names.keywords}
        }
        super().__init__(names, values, **about(description, maxProperties=most))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> dict[str, str]:
        if not isinstance(value, dict) or len(value) > self.most:
            raise ValidationError(f"Must be a JSON object of at most {self.most} strings.")
        errors = {}
        for name, text in value.items():
            for part, field, given in (("name", self.names, name), ("value", self.values, text)):
                try:
                    field.deserialize(given)
                except ValidationError as error:
                    errors[name] = [f"Its {part}: {message}" for message in error.messages]
        if errors:
            raise ValidationError(errors)
        return value


class Cursor(fields.Field[Position]):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Position:
        try:
            return Position.parse(value)
        except ValueError:
            raise ValidationError("Must be the next_cursor of an earlier page.") from None


def _is_whole(value: object) -> bool:
    return type(value) is int or (type(value) is float and value.is_integer())
