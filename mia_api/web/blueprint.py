"""flask-smorest's blueprint, with the decorators that it lacks, and cheaper ones for two."""

from collections.abc import Callable, Sequence
from functools import partial, wraps
from typing import TYPE_CHECKING, Any, NamedTuple

import flask_smorest
from flask import Response, current_app, g

from mia_api.auth.callers import Allowed, Role
from mia_api.background import Parts
from mia_api.core import jobs
from mia_api.core.call import Call
from mia_api.core.unit_of_work import Answer
from mia_api.errors import Code, Refusal
from mia_api.games import access
from mia_api.web import parser, request_examples, responses
from mia_api.web.middleware import QUOTA_ADDRESS, current_request
from mia_api.web.parser import StrictParser
from mia_api.web.schemas.fields import Closed
from mia_api.web.sub_path import find_sub_path

ViewFunction = Callable[..., Any]
Decorator = Callable[[ViewFunction], ViewFunction]

SCHEMES: dict[Role, str] = {
    "player": "playerToken",
    "host": "hostToken",
    "key": "apiKey",
    "user": "userToken",
}


class InPath(NamedTuple):
    """A path parameter, and the problems that a wrong value of it gives."""

    name: str
    description: str
    schema: dict[str, Any]
    example: object
    problems: tuple[Code, ...] = ()


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = StrictParser()

    if TYPE_CHECKING:  # flask-smorest has no types
        get: Callable[..., Decorator]
        post: Callable[..., Decorator]
        put: Callable[..., Decorator]
        before_request: Decorator
        patch: Callable[..., Decorator]
        delete: Callable[..., Decorator]
        alt_response: Callable[..., Decorator]

    def __init__(self, name: str, description: str) -> None:
        super().__init__(name, __name__, description=description)

    def arguments(
        self, schema: type[Closed], *, location: str = "json", **options: Any
    ) -> Decorator:
        """Also note the schema's names, so that the parser can tell where each belongs."""
        parse = super().arguments(schema, location=location, **options)

        def decorate(view: ViewFunction) -> ViewFunction:
            parsing: ViewFunction = parse(view)
            vars(parsing)["takes"] = vars(view).get("takes", {}) | {location: schema().names}
            return parsing

        return decorate

    def doc(self, **documented: Any) -> Decorator:
        """Leave out flask-smorest's wrapper, which only passes each request on."""
        document = super().doc(**documented)

        def decorate(view: ViewFunction) -> ViewFunction:
            vars(view)["_apidoc"] = vars(document(view))["_apidoc"]
            return view

        return decorate

    def response(self, status: int, *schema: Any, **documented: Any) -> Decorator:
        """The schema serves only the contract: the views build bodies, for streams too."""
        document = super().response(status, *schema, **documented)

        def decorate(view: ViewFunction) -> ViewFunction:
            @wraps(document(view))
            def respond(*parsed: Any, **arguments: Any) -> Response:
                body, headers = view(*parsed, **arguments)
                return responses.respond(body, status, headers)

            return respond

        return decorate

    def allow(
        self, allowed: Allowed, *, needs_uuid_key: bool = False, changes_nothing: bool = False
    ) -> Decorator:
        """Say who may call the route, and give the view its `Call`. The innermost decorator.

        The use case finds out who the caller is, which ends in `Call.admit` and its check. If it
        does not, the request fails.

        With `needs_uuid_key`, an idempotency key must be a UUID even when there is a credential.
        With `changes_nothing`, it is ignored.
        """

        def decorate(view: ViewFunction) -> ViewFunction:
            @wraps(view)
            def with_call(*parsed: Any, **arguments: Any) -> Any:
                of_seat = (
                    allowed._replace(seat=arguments["seat"]) if "seat" in arguments else allowed
                )
                call = self._call(of_seat, needs_uuid_key, changes_nothing)
                try:
                    result = jobs.run_use_case(call, partial(view, call, *parsed, **arguments))
                except Refusal as refusal:
                    # It is asked here, because a game can go at any step of any use case.
                    if refusal.code == "game_not_found" and GAME.name in arguments:
                        access.refuse_if_moved(call, arguments[GAME.name])
                    raise
                body, replayed = result if isinstance(result, Answer) else (result, False)
                if allowed.roles and not (call.is_admitted or replayed):
                    raise RuntimeError("the use case did not identify its caller")
                return body, {"Idempotent-Replayed": "true"} if replayed else {}

            vars(with_call)["changes_nothing"] = changes_nothing
            security: list[dict[str, list[str]]] = [
                {SCHEMES[role]: []} if role in SCHEMES else {} for role in allowed.roles
            ]
            codes: list[Code] = ["invalid_token", "unavailable"] if allowed.roles else []
            if allowed.roles and "nobody" not in allowed.roles:
                codes += ["missing_token", "forbidden"]
            return self.doc(security=security, problems=dict.fromkeys(codes))(with_call)

        return decorate

    def problems(self, *codes: Code) -> Decorator:
        """Document errors, beyond those that follow from the method, path and callers."""
        return self.doc(problems=dict.fromkeys(codes))  # `operation_docs` makes responses of them.

    def location(self, template: str) -> Decorator:
        """Send `Location` with a 201: the template, filled in from the answer. Above `allow`."""

        def decorate(view: ViewFunction) -> ViewFunction:
            @wraps(view)
            def with_location(**arguments: Any) -> Any:
                body, headers = view(**arguments)
                return body, headers | {"Location": find_sub_path() + template.format(**body)}

            return self.doc(responses={201: {"headers": {"Location": "Location"}}})(with_location)

        return decorate

    def add_url_rule(
        self,
        rule: str,
        endpoint: str,
        view_func: ViewFunction,
        *,
        parameters: Sequence[InPath] | None,
        methods: list[str],
        **options: Any,
    ) -> None:
        """The endpoint is the operation's id, and `parameters` are `InPath`s."""
        codes: list[Code] = [
            "malformed_json",
            "body_too_large",
            "validation_failed",
            "internal_error",
        ]
        if "POST" in methods and not vars(view_func)["changes_nothing"]:
            codes += ["idempotency_key_reused", "unavailable"]
        codes += [code for each in parameters or () for code in each.problems]
        documented = [
            {"in": "path", "name": name, "description": about, "schema": schema, "example": example}
            for name, about, schema, example, _ in parameters or ()
        ]
        view = self.doc(operationId=endpoint, problems=dict.fromkeys(codes))(view_func)
        super().add_url_rule(
            rule, endpoint, view, parameters=documented, methods=methods, **options
        )

    def _call(self, allowed: Allowed, needs_uuid_key: bool, changes_nothing: bool) -> Call:
        request = current_request()
        body = self.ARGUMENTS_PARSER.refuse_the_undeclared(request)
        credential = parser.read_credential(request)
        call = Call(current_parts().service, allowed, credential, None, request.remote_addr or "")
        g.call = call  # for the request's line in the log
        call.connection = request.environ.get("gunicorn.socket")
        call.quota_address, call.body_bytes = request.environ[QUOTA_ADDRESS], g.body_bytes
        if request.method == "POST" and not changes_nothing:
            is_anonymous = credential is None and (not allowed.roles or "nobody" in allowed.roles)
            call.idempotency_key = parser.read_idempotency_key(
                request, body, needs_uuid_key=needs_uuid_key or is_anonymous
            )
        if allowed.roles:
            call.authenticate()
        return call


def current_parts() -> Parts:
    parts: Parts = current_app.extensions["mia_api"]
    return parts


GAME = InPath(
    "id",
    "The game's `id`.",
    {"type": "string"},
    request_examples.GAME_ID,
    problems=("game_not_found", "not_found", "banned", "removed", "game_moved"),
)
SEAT = InPath("seat", "The player's `seat` number.", {"type": "integer", "minimum": 0}, 2)

GAME_IN_ANSWER = "/v1/games/{game[id]}"
