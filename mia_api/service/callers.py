"""What a caller is to a game, and what that lets them do."""

from typing import Literal, NamedTuple

from mia_api.rules.refusal import Refusal


class Caller(NamedTuple):
    role: Literal["spectator", "player", "host", "key"]
    seat: int | None = None

    @property
    def is_host(self) -> bool:
        """The key that owns a game may do all that its host may."""
        return self.role in ("host", "key")

    def require(self, allowed: bool, what: str, hint: str = "") -> None:
        if allowed:
            return
        if self.role == "spectator":
            raise Refusal(
                "missing_token", f"Send {what} as 'Authorization: Bearer <token>'. {hint}".strip()
            )
        sent = {"host": "the host token", "key": "an API key"}.get(
            self.role, f"the token of seat {self.seat}"
        )
        raise Refusal("forbidden", f"This needs {what}, and you sent {sent}. {hint}".strip())

    def require_host(self) -> None:
        self.require(self.is_host, "the host token")

    def require_player(self, hint: str = "") -> int:
        self.require(self.role == "player", "a player's token", hint)
        assert self.seat is not None
        return self.seat


SPECTATOR = Caller("spectator")
HOST = Caller("host")
KEY = Caller("key")
