"""Seating strangers together. Those who ask for the same kind of table are in one queue."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from mia_api.auth import tokens
from mia_api.auth.callers import KEY_OR_USER, NOBODY, Caller, Owner
from mia_api.core import guards, quotas
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import Answer, UnitOfWork, write
from mia_api.db.database import Database
from mia_api.errors import Conflict
from mia_api.games import effects, views
from mia_api.games.actions.lobby import (
    admit_creator,
    new_room,
    require_key_for,
    require_right_to_rate,
)
from mia_api.games.actions.seats import refuse_if_nameless, require_user, seat_caller
from mia_api.games.room import NO_HOST, NewPlayer, OpenDice, QuickPlay, RatingRange, Room
from mia_api.games.store import queries, queues, rated_tables
from mia_api.games.store.queues import Seeker
from mia_api.ladders.results import read_ratings
from mia_api.ladders.store import LadderId
from mia_api.rules.settings import Settings


class TableRequest(NamedTuple):
    """The kind of table that a caller asks for."""

    owner: Owner | None
    settings: Settings
    terms: QuickPlay
    open_dice: bool
    rematch: bool
    labels: Mapping[str, str]
    ladder: str | None = None
    rating_range: RatingRange | None = None

    @property
    def queue(self) -> str:
        """All ranges share one, so that a user who asks again with a wider one is seated once."""
        alike = self._replace(owner=None, rating_range=None), self.owner and self.owner.name
        return tokens.digest(json.encode(alike, order="sorted").decode())


def join_queue(
    call: Call,
    settings: Settings,
    terms: QuickPlay,
    open_dice: bool,
    rematch: bool,
    name: str | None = None,
    external_id: str | None = None,
    labels: Mapping[str, str] | None = None,
    metadata: Mapping[str, str] | None = None,
    ladder: str | None = None,
    rating_range: RatingRange | None = None,
) -> Answer:
    refuse_if_nameless(call, name, external_id)
    owner = admit_creator(call, metadata={})
    call.require_right("quick_play")
    if ladder:
        require_right_to_rate(call)
        require_user(external_id)
    if owner is None and external_id is not None:
        KEY_OR_USER.check(NOBODY)
    if metadata:
        require_key_for(
            call, "Or leave out metadata, because only a key can read it in quick play."
        )
    request = TableRequest(
        owner, settings, terms, open_dice, rematch, labels or {}, ladder, rating_range
    )
    player = NewPlayer(name, external_id=call.name_user(external_id))
    with call.service.locks.get(request.queue):
        return _take_a_seat(call, request, player, metadata or {})


@write
def _take_a_seat(
    work: UnitOfWork, request: TableRequest, player: NewPlayer, metadata: Mapping[str, str]
) -> Json:
    # Of two callers who would each open a table, one conflicts and then finds the other's.
    guards.take_to_change(work, "queue", (queue := request.queue,))
    owner = request.owner.name if request.owner else None
    room = _find_table(work.database, request, Seeker(queue, work.now, owner, player.external_id))
    if room is None:
        quotas.charge_for_game(work)
        room = replace(
            new_room(request.settings, "private", NO_HOST, work.now, request.terms),
            owner=request.owner,
            queue=queue,
            labels=request.labels,
            metadata=metadata,
            start_when_full=True,
            allows_rematch=request.rematch,
            open_dice=OpenDice.new() if request.open_dice else None,
            users_only=request.ladder is not None,
            ladder=request.ladder,
            rating_range=request.rating_range,
        )
    room, seat, token = seat_caller(work, room, player)
    game = views.game(effects.save(work, room), Caller("player", seat))
    return {"game": game, "seat": seat, "token": token}


def _find_table(database: Database, request: TableRequest, seeker: Seeker) -> Room | None:
    """A user who waits already gets their own table, which then refuses to seat them again."""
    if own := queues.find_own(database, seeker):
        return own
    if not (request.ladder and request.rating_range and seeker.owner and seeker.user):
        return queues.find_oldest(database, seeker)
    ladder = LadderId(seeker.owner, request.ladder)
    [rating] = read_ratings(database, ladder, [seeker.user]).values()
    if not (found := rated_tables.find_for_player(database, seeker, rating, request.rating_range)):
        return None
    room = queries.by_id(database, found.game_id)
    if room is None or room.game.version != found.version:
        raise Conflict
    return room
