from collections.abc import Iterator
from itertools import takewhile
from typing import Any, NamedTuple, Unpack, cast

from mia_client.operations import GameOperations
from mia_client.stream import Stream
from mia_client.transport import Transport, segment
from mia_client.types import Event, Game, GetGameParams, Turn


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
        self._offered: int | None = None  # the version that `turns` yielded, until a move is tried

    def turns(self) -> Iterator[Turn]:
        """Yield the game whenever you can act, until it is over."""
        try:
            for update in self.updates():
                state = update.game
                if state["you"] is None:
                    self.get(wait=0)  # Only players may wait for a turn, and the refusal says so.
                while _can_act(state) and state["version"] != self._offered:
                    self._offered = state["version"]
                    yield cast(Turn, state)
                    state = self._review_turn(state)
                if state["status"] == "finished":
                    return
        finally:
            self._offered = None

    def events(self, *, after: int = 0) -> Iterator[Event]:
        """Yield each event once and in order, until the game is over."""
        # It shows the caller no state, so it must not change the one that moves are made for.
        for update in GameClient(self._transport, self.id).updates(after=after):
            yield from update.events

    def updates(self, *, after: int | None = None) -> Iterator[Update]:
        """Yield the game now, with any events since `after`, and then again at every change."""
        stream = Stream(self._transport, f"{self._path}/stream")
        is_first = True
        while True:
            update = self._catch_up(after)
            if update.game["status"] == "finished":
                yield update
                return
            after = update.game["version"]
            # The stream opens before the yield, or a player who takes their time would be away.
            with stream.connect(after) as messages:
                if is_first or update.events or update.rewound:
                    yield update._replace(game=self._keep(update.game))
                is_first, events = False, []
                for message in messages:
                    if message.event == "event":
                        events.append(message.json())
                    elif message.event == "game":
                        game = message.json()
                        if game["version"] < after:
                            break  # Moves were lost, which catching up will tell.
                        if events:
                            yield Update(events, self._keep(game))
                        if game["status"] == "finished":
                            return
                        after, events = game["version"], []

    def get(self, **params: Unpack[GetGameParams]) -> Game:
        """Read the game."""
        before = self.state
        game = super().get(**params)
        if self.state is before:
            self.state = game  # If this is older, the service has lost moves.
        self._keep(game)
        return game

    def move(self, action: str, **params: Any) -> Game:
        """Make a move by its name in `you.actions`, unless the game has gone on since you saw it."""
        try:
            if "expected_version" not in params:
                params["expected_version"] = self._offered or self._find_version()
            game: Game = self._transport.request("POST", f"{self._path}/{segment(action)}", params)
            self._keep(game)
            return game
        finally:
            self._offered = None

    def _find_version(self) -> int:
        """A state without actions cannot be the one that a move was chosen for."""
        return (self.state if self.state and _can_act(self.state) else self.get())["version"]

    def _review_turn(self, turn: Game) -> Game:
        """A move that was tried and gave no newer state has failed, perhaps by coming too late."""
        state = self.state or turn
        has_failed = self._offered is None and state["version"] == turn["version"]
        return self.get() if has_failed else state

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


def _can_act(game: Game) -> bool:
    return bool(game["you"] and game["you"]["actions"])
