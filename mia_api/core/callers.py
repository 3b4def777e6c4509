"""What a caller is to a game, and what that lets them do."""

from typing import Literal, NamedTuple

from mia_api.errors import Refusal

Role = Literal["spectator", "player", "host", "key"]

_CREDENTIALS = {"player": "player_token", "host": "host_token", "key": "api_key"}


class Caller(NamedTuple):
    role: Role
    seat: int | None = None

    @property
    def is_host(self) -> bool:
        """The key that owns a game may do all that its host may."""
        return self.role in ("host", "key")

    def require(self, allowed: bool, *needed: Role, what: str, hint: str = "") -> None:
        """Refuse unless `allowed`. `needed` are the roles that would do, and `what` their words."""
        if allowed:
            return
        kinds = [_CREDENTIALS[role] for role in needed]
        if self.role == "spectator":
            detail = f"Send {what} as 'Authorization: Bearer <token>'. {hint}"
            raise Refusal("missing_token", detail.strip(), needed=kinds)
        sent = {"host": "the host token", "key": "an API key"}.get(
            self.role, f"the token of seat {self.seat}"
        )
        detail = f"This needs {what}, and you sent {sent}. {hint}".strip()
        raise Refusal(
            "forbidden", detail, needed=kinds, sent=_CREDENTIALS[self.role], seat=self.seat
        )

    def require_host(self) -> None:
        self.require(self.is_host, "host", "key", what="the host token")

    def require_player(self, hint: str = "") -> int:
        self.require(self.role == "player", "player", what="a player's token", hint=hint)
        assert self.seat is not None
        return self.seat


SPECTATOR = Caller("spectator")
HOST = Caller("host")
KEY = Caller("key")
