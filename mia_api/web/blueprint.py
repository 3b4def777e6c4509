"""A flask-smorest blueprint whose routes are operations."""

from collections.abc import Callable
from typing import Any

import flask_smorest

from mia_api.web.describing import describe, path_parameters
from mia_api.web.operation import By, Operation, View


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    def __init__(self, name: str, description: str) -> None:
        super().__init__(name, __name__, description=description)

    def operation(self, id: str, route: str, by: By, **details: Any) -> Callable[[View], View]:
        """Declare a route such as "POST /v1/games". `Operation` names the details."""
        method, path = route.split()
        operation = Operation(id, method, path, by, **details)

        def register(view: View) -> View:
            handler = self.doc(**describe(operation))(operation.handler(view))
            self.add_url_rule(path, id, handler, methods=[method], parameters=path_parameters(path))
            return view

        return register
