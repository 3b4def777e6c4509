"""Real games at every stage, and everyone who might call on them."""

from itertools import count
from typing import NamedTuple

from tests.support.api import ok
from tests.support.backend import Backend

SEAT = 1  # whose turn it is in every game that is being played

# With every move switched on, and a finished game one lost round away.
_SETTINGS = {"blind_pass": "same_or_higher", "blind_reroll": True, "lives": 1}
_SETTINGS |= {"turn_seconds": 3600, "reactions": True, "show_mia": "next_player"}


def _lobby(create):
    return create(start=False)


def _opening(create):
    return create()


def _rolled(create):
    table = create(rolls=[21])
    ok(table.post(SEAT, "roll"))
    return table


def _facing_a_claim(create, value=32):
    table = create()
    table.claims(SEAT, 31)
    ok(table.post(2, "pass", value=value))
    return table


def _facing_mia(create):
    return _facing_a_claim(create, 21)


def _finished(create):
    reviewable = _SETTINGS | {"blind_pass": "higher"}
    table = create(open_dice=True, rolls=None, settings=reviewable)
    ok(table.remove("host", 2))
    return table


_STAGES = {
    stage.__name__[1:]: stage
    for stage in (_lobby, _opening, _rolled, _facing_a_claim, _facing_mia, _finished)
}


class Scene(NamedTuple):
    stage: str
    caller: int | str | None


SCENES = [
    Scene(stage, caller) for stage in _STAGES for caller in (SEAT, "host", "key", "user", None)
]


class Tables:
    """Keeps one table at each stage, until a request has changed it."""

    def __init__(self, api, receiver_url):
        self._backend = Backend(api, receiver_url, events="player_joined")
        self._numbers = count()
        self._ready = {}

    def at(self, stage):
        if stage not in self._ready:
            self._ready[stage] = _STAGES[stage](self._create)
        return self._ready[stage]

    def discard(self, stage):
        self._ready.pop(stage, None)

    def _create(self, **body):
        user = f"user-{next(self._numbers)}"
        body = {"rolls": [], "settings": _SETTINGS, "joinable": True} | body
        table = self._backend.create(user, "bob", **body)
        device = ok(self._backend.about(user, "POST", "/tokens"))
        table.tokens |= {"key": self._backend.key, "user": device["token"]}
        [webhook] = ok(table.api.get("/v1/webhooks", self._backend.key, limit=1))["webhooks"]
        table.webhook_id = webhook["id"]
        table.user, table.token_id = user, device["id"]
        return table
