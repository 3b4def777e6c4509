from typing import Any

from mia_client.types import FieldError, ProblemParams


class Problem(Exception):
    """A refusal. Branch on `code`, and show `detail` to people or word it from `params`.

    One that did not come from the service, such as a proxy's 502, has the code `http_error`.
    """

    def __init__(self, status: int, body: dict[str, Any], request_id: str | None = None) -> None:
        super().__init__(status, body, request_id)
        self.status = status
        self.code: str = body.get("code", "http_error")
        self.detail: str = body.get("detail", f"The service answered {status}.")
        self.params: ProblemParams = body.get("params", {})
        self.errors: list[FieldError] = body.get("errors", [])
        self.body = body
        self.request_id = request_id

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"


class NoAnswer(Exception):
    """No whole answer came in the time for retries. A change may or may not have been made."""
