from typing import NamedTuple

from mia_client.types import Event, Game


class Update(NamedTuple):
    """What `updates()` yields."""

    events: list[Event]  # those since the last update
    game: Game  # the newest state, which your own moves may have taken past the events
    rewound: bool = False  # whether the service has lost moves that you had seen, as in a restore
