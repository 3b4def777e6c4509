"""The one way to say no."""


class Refusal(Exception):
    """A request that is turned down and changes nothing.

    `code` names an entry in the catalogue of problems and `detail` says what to do instead.
    Both are shown to the caller, so neither may depend on hidden dice.
    """

    def __init__(
        self,
        code: str,
        detail: str,
        *,
        reason: str | None = None,
        field: str | None = None,
        retry_after: int | None = None,
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.reason = reason
        self.field = field
        self.retry_after = retry_after
