"""What a caller is, and which callers a route takes."""

from typing import Literal, NamedTuple

from mia_api.errors import Refusal

Role = Literal["nobody", "player", "host", "key"]

CREDENTIALS: dict[Role, str] = {"player": "player_token", "host": "host_token", "key": "api_key"}


class Caller(NamedTuple):
    role: Role
    seat: int | None = None

    @property
    def is_host(self) -> bool:
        """The key that owns a game may do all that its host may."""
        return self.role in ("host", "key")

    @property
    def own_seat(self) -> int:
        assert self.seat is not None, "the route must allow only players"
        return self.seat


NOBODY = Caller("nobody")
HOST = Caller("host")
KEY = Caller("key")


class Allowed(NamedTuple):
    """Who may call a route. The contract shows it, and identifying a caller enforces it."""

    roles: tuple[Role, ...]
    in_words: str = ""
    seat: int | None = None  # the only player who may, on a route that names a seat

    def check(self, caller: Caller, hint: str = "") -> Caller:
        is_in_another_seat = self.seat is not None and caller.seat not in (None, self.seat)
        if caller.role in self.roles and not is_in_another_seat:
            return caller
        needed = [CREDENTIALS[role] for role in self.roles]
        if caller.role == "nobody":
            detail = f"Send {self.in_words} as 'Authorization: Bearer <token>'. {hint}"
            raise Refusal("missing_token", detail.strip(), needed=needed)
        sent = {"host": "the host token", "key": "an API key"}.get(
            caller.role, f"the token of seat {caller.seat}"
        )
        detail = f"This needs {self.in_words}, and you sent {sent}. {hint}".strip()
        raise Refusal(
            "forbidden", detail, needed=needed, sent=CREDENTIALS[caller.role], seat=caller.seat
        )


ANYONE = Allowed(())  # the route does not look at a credential
NOBODY_OR_KEY = Allowed(("nobody", "key"))
WATCHERS = Allowed(("nobody", "player", "host", "key"))
KEYS = Allowed(("key",), "an API key")
HOSTS = Allowed(("host", "key"), "the host token")
PLAYERS = Allowed(("player",), "a player's token")
SEAT_OR_HOST = Allowed(("player", "host", "key"), "that seat's token or the host token")
SEAT_OR_KEY = Allowed(("player", "key"), "that seat's token or the API key")
