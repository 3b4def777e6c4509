"""Rated quick play can move a waiting player to another game, with a new id, seat and versions."""

import re
from collections.abc import Mapping
from typing import Any

from mia_client._async.transport import Transport
from mia_client.errors import Problem
from mia_client.requests import segment

MOST_MOVES = 10  # in one request, so that a broken service cannot send it round for ever
SEAT_IN_ROUTE = re.compile(r"(?<=^/players/)\d+")


class Follower:
    """Sends a game's requests to where its player is now."""

    def __init__(self, transport: Transport, id: str) -> None:
        self.transport = transport
        self.own_seats: set[int] = set()  # in this game and the earlier ones
        self.first_id = id
        self.last_read: dict[str, str] = {}  # by route, the game that its next cursor will be of
        self._place: tuple[str, int | None] = id, None

    @property
    def id(self) -> str:
        return self._place[0]

    async def request(
        self, method: str, route: str, params: Mapping[str, Any], of: str | None = None, **how: Any
    ) -> Any:
        """`of` is the game that the versions in `params` are of, if not the route's last one."""
        origin = of or self.last_read.get(route, self.first_id)
        named = {int(seat) for seat in SEAT_IN_ROUTE.findall(route)}
        # A player may name no seat but their own, so we trust one that we cannot check.
        is_own = named <= self.own_seats or not self.own_seats
        moves = 0
        while True:
            id, seat = place = self._place
            path = game_path(id, SEAT_IN_ROUTE.sub(str(seat), route) if seat and is_own else route)
            sent = params if id == origin else _reset_versions(params)
            try:
                answer = await self.transport.request(method, path, sent, **how)
            except Problem as problem:
                new_id, new_seat = problem.params.get("game_id"), problem.params.get("seat")
                # A key has no seat. What it meant for one table must not happen to another.
                if problem.code != "game_moved" or not (new_id and new_seat and is_own):
                    raise
                if (moves := moves + 1) > MOST_MOVES:
                    raise
                self.own_seats |= {*named, new_seat}
                if self._place is place:  # Otherwise another request has followed already.
                    self._place = new_id, new_seat
            else:
                if not of:
                    self.last_read[route] = id
                return answer


def game_path(id: str, route: str) -> str:
    return f"/v1/games/{segment(id)}{route}"


def _reset_versions(params: Mapping[str, Any]) -> dict[str, Any]:
    """Version 0 is before all of a game: a wait ends, a log is read whole, and a move is stale."""
    given = (name for name in ("after", "expected_version") if params.get(name) is not None)
    return {**params, **dict.fromkeys(given, 0)}
