"""The JavaScript library's operations and types, and its CommonJS modules."""

import json
import re

from generate.contract import Method, name_type
from generate.tools import LIBRARIES, NOTICE, run

PACKAGE = LIBRARIES / "js"

TYPES = {
    "$ref": "types.{}",
    "array": "{}[]",
    "integer": "number",
    "null": "void",
    "string": "string",
}
MODULE = """// {notice}

import {{ Listing }} from "./listing.js";
import {{ segment }} from "./params.js";

/** @import * as types from "../types/contract.js" */
/** @import {{ Follower }} from "./follower.js" */
/** @import {{ Abortable, Params, Transport }} from "./transport.js" */

export class ServiceOperations {{
  /** @param {{Transport}} transport */
  constructor(transport) {{
    /** @protected */
    this._transport = transport;
  }}
{service}}}

export class GameOperations {{
  /** @param {{Follower}} follower */
  constructor(follower) {{
    /** @protected */
    this._follower = follower;
  }}

  /**
   * @param {{string}} action
   * @param {{Params}} [params]
   * @param {{string}} [of] The game that the move was chosen for.
   * @returns {{Promise<types.Game>}}
   */
  move(action, params, of) {{
    return this._follower.request("POST", `/${{segment(action)}}`, params, {{ of }});
  }}
{game}}}
"""


def write(methods: list[Method], types: str) -> None:
    service = "".join(_write_method(each) for each in methods if not each.is_on_game)
    game = "".join(_write_method(each) for each in methods if each.is_on_game)
    module = MODULE.format(notice=NOTICE.format("the contract"), service=service, game=game)
    (PACKAGE / "src/operations.js").write_text(module, "utf-8")
    _write_types(types)
    run("node_modules/.bin/tsc")  # It writes the other types, from the comments.
    _write_commonjs()


def _write_types(types: str) -> None:
    file = PACKAGE / "types/contract.d.ts"
    run(
        *("node_modules/.bin/openapi-typescript", "--output", file),
        *("--root-types", "--root-types-no-schema-prefix"),
        input=types,
    )
    text = file.read_text("utf-8").replace(" Time: string;", " Time: string | Date;")
    # Other types' fields are undefined, and not unknown, so `event.data.seat` needs no check.
    text = re.sub(
        r'data: (components\["schemas"\]\["(?!Event)\w+Data"\]);', _add_absent_fields, text
    )
    file.write_text(text, "utf-8")


def _add_absent_fields(data: re.Match[str]) -> str:
    return f"data: {data[1]} & {{ [K in Exclude<keyof EventData, keyof {data[1]}>]?: undefined }};"


def _write_commonjs() -> None:
    run("node_modules/.bin/tsc", "--project", "tsconfig.cjs.json")
    for file in (PACKAGE / "cjs").glob("*.js"):
        notice = NOTICE.format(f"../src/{file.name}")
        file.write_text(f"// {notice}\n{file.read_text('utf-8')}", "utf-8")


def _write_method(method: Method) -> str:
    tags = [f"@param {{{name_type(v, TYPES)}}} {k}" for k, v in method.arguments.items()]
    params_type = f"types.{method.params_type} & Abortable" if method.params else "Abortable"
    params = f"{{ {', '.join(method.required)}, ...params }}" if method.required else "params"
    path = re.sub(r"{(\w+)}", r"${segment(\1)}", method.path)
    path = f"`{path}`" if "{" in path else f'"{path}"'
    sender = "this._follower" if method.is_on_game else "this._transport"

    named = name_type(method.answer, TYPES)
    answer = f"Promise<{named}>"
    if method.is_move:
        call = f'this.move("{method.path[1:]}", {params})'
    elif method.listed:
        field, item = method.listed
        answer = f"Listing<{name_type(item, TYPES)}, {named}>"
        call = f'new Listing({sender}, {path}, {params}, "{field}")'
    else:
        options = {
            "inQuery": method.in_query,
            "gone": method.gone,
            "seatsAUser": method.seats_a_user,
        }
        more = "".join(f", {{ {k}: {json.dumps(v)} }}" for k, v in options.items() if v)
        call = f'{sender}.request("{method.verb}", {path}, {params}{more})'
    tags += [f"@param {{{params_type}}} [params]", f"@returns {{{answer}}}"]
    comment = "\n   * ".join([f"{method.summary}.", *tags])
    return f"""
  /**
   * {comment}
   */
  {method.name}({", ".join([*method.arguments, "params"])}) {{
    return {call};
  }}
"""
