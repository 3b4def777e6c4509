import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import takewhile
from typing import Any, NamedTuple, Unpack, cast

from mia_client.errors import NoAnswer
from mia_client.operations import GameOperations
from mia_client.stream import Stream
from mia_client.transport import Backoff, Transport, segment
from mia_client.types import Event, Game, GetGameParams, Turn

PING_SECONDS = 2.0  # A player is away after 5 s without a request or a stream.


class Update(NamedTuple):
    events: list[Event]  # those since the last update
    game: Game  # the newest state, which your own moves may have taken past the events
    rewound: bool = False  # whether the service has lost moves that you had seen, as in a restore


class GameClient(GameOperations):
    """One game, for one credential. `state` is the game as it was last read, followed or played."""

    def __init__(self, transport: Transport, id: str) -> None:
        super().__init__(transport, f"/v1/games/{segment(id)}")
        self.id = id
        self.state: Game | None = None
        self._offered: Game | None = None  # the turn that a loop over `turns` is deciding

    def turns(self) -> Iterator[Turn]:
        """Yield the game whenever you can act, until it is over."""
        backoff = Backoff()
        for _, state, _ in self.updates():
            if state["you"] is None:
                self.get(wait=0)  # Only players may wait for a turn, and the refusal says so.
            while _can_act(state):
                self._offered = state
                try:
                    yield cast(Turn, state)
                finally:
                    self._offered = None
                if self.state and self.state["version"] > state["version"]:
                    backoff.reset()
                    state = self.state
                else:  # No move was made, and the loop must not spin.
                    backoff.wait()
                    state = self.get()
            if state["status"] == "finished":
                return

    def events(self, *, after: int = 0) -> Iterator[Event]:
        """Yield each event once and in order, until the game is over."""
        # It shows the caller no state, so it must not change the one that moves are made for.
        for update in GameClient(self._transport, self.id).updates(after=after):
            yield from update.events

    def updates(self, *, after: int | None = None) -> Iterator[Update]:
        """Yield the game now, with any events since `after`, and then again at every change."""
        for update in self._follow(after):
            can_be_away = update.game["you"] and update.game["settings"]["away_seconds"]
            with self._stay_present() if can_be_away else nullcontext():
                yield update

    def get(self, **params: Unpack[GetGameParams]) -> Game:
        """Read the game."""
        before = self.state
        game = super().get(**params)
        if self.state is before:
            self.state = game  # If this is older, the service has lost moves.
        self._keep(game)
        return game

    def delete(self) -> None:
        """Delete the game."""
        # After a lost response, `game_not_found` means success only if we could see it before.
        self.get_settings()
        super().delete()

    def move(self, action: str, **params: Any) -> Game:
        """Make a move by its name in `you.actions`, unless the game has gone on meanwhile."""
        seen, self._offered = self._offered or self.state, None
        if "expected_version" not in params:
            # A state without actions cannot be the one that the move was chosen for.
            chosen_for = seen if seen and _can_act(seen) else self.get()
            params["expected_version"] = chosen_for["version"]
        game: Game = self._transport.request("POST", f"{self._path}/{segment(action)}", params)
        self._keep(game)
        return game

    def _follow(self, after: int | None) -> Iterator[Update]:
        stream = Stream(self._transport, f"{self._path}/stream")
        is_first = True
        while True:
            events, game, rewound = self._catch_up(after)
            if is_first or events or rewound:
                yield Update(events, self._keep(game), rewound)
            if game["status"] == "finished":
                return
            is_first, after, events = False, game["version"], []
            seen = self._keep(game)["version"]
            for message in stream.listen(after):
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

    def _catch_up(self, after: int | None) -> Update:
        seen = max(after or 0, self.state["version"] if self.state else 0)
        game = self.get()
        version, events = game["version"], []
        if after is not None and after < version:
            log = self.list_events(after=after, limit=500)
            events = list(takewhile(lambda event: event["seq"] <= version, log))
        return Update(events, game, rewound=version < seen)

    def _keep(self, game: Game) -> Game:
        """Keep and return the newer of this and `state`, since answers and the stream race."""
        if self.state is None or game["version"] > self.state["version"]:
            self.state = game
        return self.state

    @contextmanager
    def _stay_present(self) -> Iterator[None]:
        """While the caller takes their time, nothing else would open or mend a connection."""
        done = threading.Event()

        def ping() -> None:
            while not (done.wait(PING_SECONDS) or self._transport.is_closed):
                with suppress(NoAnswer):
                    self._transport.open(self._path).close()

        threading.Thread(target=ping, daemon=True).start()
        try:
            yield
        finally:
            done.set()


def _can_act(game: Game) -> bool:
    return bool(game["you"] and game["you"]["actions"])
