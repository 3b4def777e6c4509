"""The Python library's operations and types, and its blocking client."""

import re
import sys
from pathlib import Path

import unasync

from generate.contract import Method, name_type
from generate.tools import LIBRARIES, NOTICE, run

PACKAGE = LIBRARIES / "python/mia_client"
ASYNC, SYNC = PACKAGE / "_async", PACKAGE / "_sync"
DIFFERENT_IN_EACH = ("__init__.py", "concurrency.py")
# unasync knows Python's own names. `Async` is also taken off the front of any other.
BLOCKING_NAMES = {
    "_async": "_sync",
    "aclose": "close",
    "aclosing": "closing",
    "aiter": "iter",
    "aiter_sse": "iter_sse",
    "handle_async_request": "handle_request",
    "AsyncByteStream": "SyncByteStream",
}

TYPES = {
    "$ref": "types.{}",
    "array": "list[{}]",
    "integer": "int",
    "null": "None",
    "string": "str",
}
MODULE = """# {notice}
# mypy: disable-error-code="no-any-return"

from abc import ABC, abstractmethod
from typing import Any, Unpack

from mia_client import types
from mia_client._async.follower import Follower
from mia_client._async.listing import AsyncListing
from mia_client._async.transport import Transport
from mia_client.requests import segment

class ServiceOperations:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
{service}
class GameOperations(ABC):
    def __init__(self, follower: Follower) -> None:
        self._follower = follower

    @abstractmethod
    async def move(self, action: str, **params: Any) -> types.Game: ...
{game}"""


def write(methods: list[Method], types: str) -> None:
    notice = NOTICE.format("the contract")
    service = "".join(_write_method(each) for each in methods if not each.is_on_game)
    game = "".join(_write_method(each) for each in methods if each.is_on_game)
    operations = ASYNC / "operations.py"
    operations.write_text(MODULE.format(notice=notice, service=service, game=game), "utf-8")
    _tidy(_write_types(types, notice), operations)
    _tidy(*(_remove_async(f) for f in ASYNC.glob("*.py") if f.name not in DIFFERENT_IN_EACH))


def _write_types(types: str, notice: str) -> Path:
    file = PACKAGE / "types.py"
    run(
        *(sys.executable, "-m", "datamodel_code_generator", "--input-file-type=openapi"),
        *("--output-model-type=typing.TypedDict", "--target-python-version=3.11"),
        *("--no-use-closed-typed-dict", "--use-field-description", "--use-schema-description"),
        "--additional-imports=datetime.datetime,uuid.UUID",
        *(f"--custom-file-header=# {notice}", "--no-formatters", "--output", file),
        input=types,
    )
    text = file.read_text("utf-8")
    for name, kind in (("Id", "UUID"), ("Time", "datetime")):
        text = text.replace(f"\n{name}: TypeAlias = str", f"\n{name}: TypeAlias = str | {kind}")
    file.write_text(text, "utf-8")
    return file


def _remove_async(source: Path) -> Path:
    classes = re.findall(r"\bAsync([A-Z]\w+)", source.read_text("utf-8"))
    names = {f"Async{name}": name for name in classes} | BLOCKING_NAMES
    unasync.unasync_files([str(source)], [unasync.Rule(str(ASYNC), str(SYNC), names)])
    file = SYNC / source.name
    if not (text := file.read_text("utf-8")).startswith("# Generated"):
        file.write_text(f"# {NOTICE.format(f'../_async/{source.name}')}\n{text}", "utf-8")
    return file


def _tidy(*files: Path) -> None:
    # The fix for UP028 makes `yield from` of the loops that an async generator needs.
    run(sys.executable, "-m", "ruff", "check", "--quiet", "--fix-only", "--unsafe-fixes", *files)
    run(sys.executable, "-m", "ruff", "format", "--quiet", *files)


def _write_method(method: Method) -> str:
    names = {name: "from_" if name == "from" else name for name in method.arguments}
    signature = [f"{names[k]}: {name_type(v, TYPES)}" for k, v in method.arguments.items()]
    fields = [f"{name!r}: {names[name]}" for name in method.required]
    if method.params:
        signature.append(f"**params: Unpack[types.{method.params_type}]")
        fields.append("**params")
    params = "params" if fields == ["**params"] else f"{{{', '.join(fields)}}}"
    path = re.sub(r"{(\w+)}", r"{segment(\1)}", method.path)
    path = f"f{path!r}" if "{" in path else repr(path)
    sender = "self._follower" if method.is_on_game else "self._transport"

    answer = name_type(method.answer, TYPES)
    if method.is_move:
        values = "".join(f"{name}={name}, " for name in method.required)
        call = f"await self.move({method.path[1:]!r}, {values}**params)"
    elif method.listed:
        field, item = method.listed
        answer = f"AsyncListing[{name_type(item, TYPES)}, {answer}]"
        call = f"AsyncListing({sender}, {path}, {params}, {field!r})"
    else:
        options = {
            "in_query": tuple(method.in_query),
            "gone": method.gone,
            "seats_a_user": method.seats_a_user,
        }
        more = "".join(f", {name}={value!r}" for name, value in options.items() if value)
        call = f"await {sender}.request({method.verb!r}, {path}, {params}{more})"
    name = re.sub("([A-Z])", r"_\1", method.name).lower()
    return f'''
    {"def" if method.listed else "async def"} {name}({", ".join(["self", *signature])}) -> {answer}:
        """{method.summary}."""
        return {call}
'''
