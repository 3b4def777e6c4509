"""What a caller is, and which callers a route takes."""

from typing import Literal, NamedTuple, get_args

from mia_api.errors import Refusal

Role = Literal["nobody", "player", "host", "key", "user"]
Right = Literal["join", "quick_play", "rematch"]  # what a user token can be made without
RIGHTS: tuple[Right, ...] = get_args(Right)

CREDENTIALS: dict[Role, str] = {
    "player": "player_token",
    "host": "host_token",
    "key": "api_key",
    "user": "user_token",
}
_SENT = {
    "player": "the token of seat {}",
    "host": "the host token",
    "key": "an API key",
    "user": "a user token",
}


class Owner(NamedTuple):
    """An API key, as its games and users know it."""

    name: str
    webhook_types: tuple[str, ...]  # none if it has no webhook URL
    game_token_generation: int = 0  # Raising it revokes the player and host tokens of its games.


class User(NamedTuple):
    """The holder of a user token."""

    owner: Owner
    external_id: str
    token_id: str
    may: tuple[str, ...]


class Caller(NamedTuple):
    role: Role
    seat: int | None = None  # a player's, or a user's if they have one in this game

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
        if caller.role in self.roles and self._suits_their_seat(caller):
            return caller
        needed = [CREDENTIALS[role] for role in self.roles if role != "nobody"]
        if caller.role == "nobody":
            detail = f"Send {self.in_words} as 'Authorization: Bearer <token>'. {hint}"
            raise Refusal("missing_token", detail.strip(), needed=needed)
        sent = _SENT[caller.role].format(caller.seat)
        if caller.role == "user" and "user" in self.roles:
            sent += f" of seat {caller.seat}" if caller.seat else " with no seat in this game"
        detail = f"This needs {self.in_words}, and you sent {sent}. {hint}".strip()
        raise Refusal(
            "forbidden", detail, needed=needed, sent=CREDENTIALS[caller.role], seat=caller.seat
        )

    def _suits_their_seat(self, caller: Caller) -> bool:
        if caller.role not in ("player", "user") or "nobody" in self.roles:
            return True
        if self.seat is not None:
            return caller.seat == self.seat
        return caller.seat is not None or "player" not in self.roles


NO_AUTH = Allowed(())  # The route does not look at a credential.
NOBODY_OR_KEY = Allowed(("nobody", "key"), "an API key or no credential")
NOBODY_KEY_OR_USER = Allowed(("nobody", "key", "user"))
WATCHERS = Allowed(("nobody", "player", "host", "key", "user"))
KEY_OR_USER = Allowed(("key", "user"), "an API key or a user token")
KEYS = Allowed(("key",), "an API key")
HOSTS = Allowed(("host", "key"), "the host token")
PLAYERS = Allowed(("player", "user"), "a player's token")
OWN_SEAT = Allowed(("player", "user"), "that seat's token")
SEAT_OR_HOST = Allowed(("player", "host", "key", "user"), "that seat's token or the host token")
SEAT_OR_KEY = Allowed(("player", "key"), "that seat's token or the API key")


class UserId(NamedTuple):
    owner: str
    external_id: str
