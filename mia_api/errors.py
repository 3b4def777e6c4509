"""The one way to say no."""

from typing import Any


class Refusal(Exception):
    """A request that is turned down and changes nothing.

    `code` names an entry in the catalogue of problems, `detail` says what to do instead, and
    `params` are the facts in it. The caller sees all three, so none may depend on hidden dice.
    """

    def __init__(self, code: str, detail: str, /, **params: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.params = params
