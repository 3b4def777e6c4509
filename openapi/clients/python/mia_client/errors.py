from typing import Any

from mia_client.types import FieldError, ProblemParams


class Problem(Exception):
    """The service rejected the request.

    Branch on `code`. Show `detail` to people, or write your own text from `params`. `errors` lists
    the invalid fields, and `request_id` finds the request in the server's log.

    An error that did not come from the service, such as a proxy's 502, has the code `http_error`,
    even if it is JSON. So has a redirect, which is never followed.
    """

    def __init__(self, status: int, body: dict[str, Any], request_id: str | None = None) -> None:
        super().__init__(status, body, request_id)
        self.status = status
        self.code: str = body.get("code", "http_error")
        self.detail: str = body.get("detail", f"The response has the status {status}.")
        self.params: ProblemParams = body.get("params", {})
        self.errors: list[FieldError] = body.get("errors", [])
        self.body = body
        self.request_id = request_id

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"


class NoAnswer(Exception):
    """No complete response came, and the time for retries is over. The message has the cause.

    A change may or may not have been made. A bad certificate, or `https://` for a plain HTTP port,
    raises this at once.
    """
