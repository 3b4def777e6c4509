from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import nullcontext
from time import monotonic
from typing import Any, Unpack, cast

from mia_client._async.backoff import Backoff
from mia_client._async.concurrency import repeat
from mia_client._async.follower import Follower, game_path
from mia_client._async.listing import AsyncListing
from mia_client._async.operations import GameOperations
from mia_client._async.stream import Stream
from mia_client._async.transport import log
from mia_client.errors import Problem
from mia_client.requests import segment
from mia_client.responses import is_temporary
from mia_client.types import Event, EventPage, ExtendTurnParams, Game, GetGameParams, Turn
from mia_client.update import Update

PING_SECONDS = 2.0  # A player is away after 5 s without a request or a stream.
REACTION_SECONDS = 0.5  # A press that comes sooner after a new turn was meant for the one before.


class AsyncGameClient(GameOperations):
    """One game, for one credential. `state` is the game as it was last read, followed or played.

    The loops are `turns()`, `events()` and `updates()`. If a stream ends or falls silent, the loop
    catches up with ordinary requests and opens it again. Leaving a loop closes its stream. A loop
    that you keep in a variable stays open until you close it or drop it.

    In a game with `away_seconds`, a keep-alive request is sent every 2 s while a loop's body runs,
    so that a player who is thinking is not marked as away. If the token has expired, that request
    calls `renew_token`, and no more are sent until it returns. If it raises an error, it is called
    again 2 s later.

    Rated quick play may move a waiting player to another lobby, and the old id then gets
    `game_moved`. With a player token or a user token, requests and loops go on in the new game:

    - `id` changes at once, and `state` at the next read.
    - The new game has its own versions. `updates()` and `events()` go on with its first event.
    - The first `get()`, the first listing of each kind and the first loop take your `after` as 0.
      So a wait ends at once, and no event is skipped.
    - A move with an `expected_version` gets `stale_version` until you have seen the new game.
    - Your seat has a new number, in `you.seat`. A call that names your old seat, such as
      `remove_player(seat)`, goes to the new one.

    A client with an API key does not follow, because other people sit in the new lobby. It gets the
    `Problem`, with the new id in `params.game_id`.
    """

    def __init__(self, follower: Follower) -> None:
        super().__init__(follower)
        self._transport = follower.transport
        self.state: Game | None = None
        self._seen: Game | None = None  # the last that the caller was given, which `state` outruns
        self._offered: Game | None = None  # the turn that a loop over `turns` is deciding
        self._turn_before: Game | None = None  # our last, once an update has replaced it
        self._replaced_at = 0.0
        self._update_loops = 0
        self._is_in_loop_body = False

    @property
    def id(self) -> str:
        """It changes if rated quick play moves the player to another lobby."""
        return self._follower.id

    async def turns(self) -> AsyncGenerator[Turn, None]:
        """Yield the game whenever you can act, until it is over.

        If the loop's body makes no move, the same turn is yielded again after a pause. A caller who
        has no seat, such as a spectator, gets a `Problem`.
        """
        backoff = Backoff()
        async for _, state, _ in self._attend(None):
            if state["you"] is None:
                # Only players may wait for a turn, and the refusal says so.
                await self._read({"wait": 0}, self.id)
            while _can_act(state):
                self._seen = self._offered = state
                try:
                    yield cast(Turn, state)
                finally:
                    self._offered = None
                if self.state and self.state["version"] > state["version"]:
                    backoff.reset()
                    state = self.state
                else:  # No move was made, and the loop must not spin.
                    await backoff.wait()
                    state = await self._read({}, self.id)
            if state["status"] == "finished":
                return

    async def events(self, *, after: int = 0) -> AsyncGenerator[Event, None]:
        """Yield each event once and in order, until the game is over.

        When you check an event's `type`, the type checker narrows its `data`. An event that only a
        newer service has is yielded too, under its real name. The type checker sees it as an
        `UnknownEvent` whose `type` is `"..."`, so handle it in your default case.
        """
        # It shows the caller no game, so it leaves `state` alone.
        async for update in AsyncGameClient(self._follower).updates(after=after):
            for event in update.events:
                yield event

    async def updates(self, *, after: int | None = None) -> AsyncGenerator[Update, None]:
        """Yield the game now, with any events since `after`, and then again at every change.

        If the service loses moves, as when a backup is restored, the next update has `rewound` set,
        and `seq` goes on from the lower version. The client notices this only if the game is still
        behind when it next hears from the service.
        """
        self._update_loops += 1
        try:
            async for update in self._attend(after):
                if self._seen and _can_act(self._seen) and _turn(self._seen) != _turn(update.game):
                    self._turn_before, self._replaced_at = self._seen, monotonic()
                self._seen, self._is_in_loop_body = update.game, True
                yield update
                self._is_in_loop_body = False
        finally:
            self._update_loops -= 1
            self._turn_before, self._is_in_loop_body = None, False

    async def get(self, **params: Unpack[GetGameParams]) -> Game:
        """Read the game."""
        return self._show(await self._read(params))

    async def delete(self) -> None:
        """Delete the game.

        It first reads the game, so that after a lost response it can tell its own success from a
        wrong key or id.
        """
        # After a lost response, `game_not_found` means success only if we could see it before.
        await self.get_settings()
        await super().delete()

    async def move(self, action: str, **params: Any) -> Game:
        """Make a move by its name in `you.actions`. `roll()` and the other moves call this.

        A move carries the version of the game that you last saw, so a late move gets
        `stale_version`. You see a game when a loop yields it, or when `get()` or a move returns it.
        Pass `expected_version` to send another version, or `None` to send none.

        - While you play a turn that `turns()` has yielded, you do not see what other loops yield.
        - While a loop over `updates()` is open, you see a move's response only if your turn goes
          on, as after a roll.
        - If `updates()` yields a new turn straight after your last one, moves from outside the
          loop's body carry the old version for another 0.5 s. So a double tap, or a tap just after
          a timeout, gets `stale_version`.
        - If you have seen no turn to play, as in a script that plays several seats, no version is
          sent. The service then rejects the move within 5 s after that seat's timeout. Once an open
          loop over `updates()` has yielded, a move always has a version.
        """
        if seen := self._find_game_seen():
            params.setdefault("expected_version", seen["version"])
        of = self._seen["id"] if self._seen else self._follower.first_id
        game: Game = await self._follower.request("POST", f"/{segment(action)}", params, of)
        self._keep(game)
        if game["round"] and game["round"]["rolled"]:  # The turn goes on.
            return self._show(game)
        self._offered = None
        # With `updates`, a new turn is seen when it is drawn, or a second press would play it.
        return game if self._update_loops else self._show(game)

    async def extend_turn(self, seconds: int, **params: Unpack[ExtendTurnParams]) -> Game:
        """Give the turn more time.

        Like a move, it carries the version that you last saw, and gets `stale_version` if the game
        has moved on. If you have seen no turn, or if `expected_version` is `None`, no version is
        sent.
        """
        if self._seen and self._seen["round"]:
            params.setdefault("expected_version", self._seen["version"])
        return await super().extend_turn(seconds, **params)

    def _find_game_seen(self) -> Game | None:
        """Find the game that a move was chosen for."""
        if self._offered:
            return self._offered
        is_too_soon = monotonic() < self._replaced_at + REACTION_SECONDS
        if self._turn_before and is_too_soon and not self._is_in_loop_body:
            return self._turn_before
        # A script that plays several seats chooses a move without seeing that seat's turn come.
        return self._seen if self._update_loops or (self._seen and _can_act(self._seen)) else None

    def _show(self, game: Game) -> Game:
        """Note that the caller is given this game, unless a newer one has overtaken it."""
        if game is self.state or not self._seen or not self._is_newer(self._seen, game):
            self._seen, self._turn_before = game, None
            self._offered = game if self._offered and _can_act(game) else None
        return game

    async def _read(self, params: GetGameParams, of: str | None = None) -> Game:
        before = self.state
        game: Game = await self._follower.request("GET", "", params, of)
        if self.state is before:
            self.state = game  # If this is older, the service has lost moves.
        self._keep(game)
        return game

    async def _attend(self, after: int | None) -> AsyncIterator[Update]:
        async for update in self._follow(after):
            can_be_away = update.game["you"] and update.game["settings"]["away_seconds"]
            # While the caller takes their time, nothing else would mend a connection or a token.
            with repeat(self._ping, PING_SECONDS) if can_be_away else nullcontext():
                yield update

    async def _follow(self, after: int | None) -> AsyncIterator[Update]:
        stream = Stream(self._transport)
        is_first, id = True, self._follower.last_read.get("/stream", self._follower.first_id)
        while True:
            events, game, rewound = await self._catch_up(id, after)
            id = self._follower.last_read["/stream"] = game["id"]
            if is_first or events or rewound:
                yield Update(events, self._keep(game), rewound)
            if game["status"] == "finished":
                return
            is_first, after, events = False, game["version"], []
            seen = self._keep(game)["version"]
            async for message in stream.listen(game_path(id, "/stream"), after):
                if message.event == "event":
                    events.append(message.json())
                elif message.event == "game":
                    game = message.json()
                    if game["version"] < seen:
                        break  # Moves were lost, which catching up will tell.
                    if events:
                        yield Update(events, self._keep(game))
                    if game["status"] == "finished":
                        return
                    after, events = game["version"], []

    async def _catch_up(self, id: str, after: int | None) -> Update:
        """`after` is a version of the game with this `id`, which the player may have left."""
        kept = self.state["version"] if self.state and self.state["id"] == id else 0
        seen = max(after or 0, kept)
        game = await self._read({}, id)
        if game["id"] != id:
            seen, after = 0, after and 0
        events = [] if after is None else await self._read_log(game, after)
        return Update(events, game, rewound=game["version"] < seen)

    async def _read_log(self, game: Game, after: int) -> list[Event]:
        """Read the events that have led to this state, and none of another game."""
        if after >= game["version"]:
            return []
        path, params = game_path(game["id"], "/events"), {"after": after, "limit": 500}
        logged = AsyncListing[Event, EventPage](self._transport, path, params, "events")
        try:
            return [event async for event in logged if event["seq"] <= game["version"]]
        except Problem as problem:
            if problem.code != "game_moved":
                raise
            return []  # The next read follows.

    def _keep(self, game: Game) -> Game:
        """Keep and return the newer of this and `state`, since answers and the stream race."""
        if game["you"]:
            self._follower.own_seats.add(game["you"]["seat"])
        if self.state is None or self._is_newer(game, self.state):
            self.state = game
        return self.state

    def _is_newer(self, game: Game, other: Game) -> bool:
        if game["id"] == other["id"]:
            return game["version"] > other["version"]
        return other["id"] != self.id

    async def _ping(self) -> bool:
        """Show that the player is here. Return False when there is no use in going on."""
        try:
            await self._follower.request("GET", "", {}, self.id, retries=False)
        except Problem as problem:
            return is_temporary(problem)
        except Exception as error:  # It may be the caller's, from `renew_token`.
            log.debug("A keep-alive request failed: %r", error)
        return not self._transport.http.is_closed


def _can_act(game: Game) -> bool:
    return bool(game["you"] and game["you"]["actions"])


def _turn(game: Game) -> object:
    """What tells one turn from the next."""
    return game["round"] and (game["round"]["number"], game["round"]["claim"])
