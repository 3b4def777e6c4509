"""The stored form of a room: JSON, in the `state` column of its row.

The structs in it are stored field by field, so their fields keep their names, and a new one
needs a default. No default may change, because a field that has it is left out to keep rows small.
To change the form in any other way, raise FORMAT and go on reading the old one.
"""

from datetime import datetime
from typing import Annotated, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType, ValidationError, convert, json
from msgspec.structs import asdict, replace

from mia_api.auth.store.api_keys import owner_in
from mia_api.bots.hard.habits import Beliefs, Read
from mia_api.core.payloads import Json
from mia_api.db.database import AnyRow
from mia_api.errors import Unavailable
from mia_api.games.room import (
    Absence,
    Join,
    OpenDice,
    QuickPlay,
    Reactions,
    RemovalReason,
    Room,
    Script,
    Seat,
    Turn,
)
from mia_api.games.statistics import Counts, Statistics
from mia_api.rules.events import FinishReason, Result
from mia_api.rules.settings import Settings
from mia_api.rules.state import Cup, Game, Player, Round

FORMAT = 2

WithRoll = TypeVar("WithRoll", Cup, Result)


class _StoredPlayer(Player, frozen=True, kw_only=True, omit_defaults=True):
    """With their `Seat` and their statistics."""

    token_hash: str | None
    external_id: str | None
    revoked_hash: str | None
    rotations: tuple[int, int] = (0, 0)  # all, and those by the key
    counts: Counts = Counts()
    public_id: str | None = None


class _State(Struct, kw_only=True, omit_defaults=True):
    """Format 1 lacks results and statistics, which `games.upgrades` works out."""

    format: Annotated[int, Meta(le=FORMAT)]
    settings: Settings
    players: list[_StoredPlayer]
    next_seat: int
    round: Round | None
    cup: Json | None
    last_result: Json | None
    rounds_settled: int
    winner_seats: tuple[int, ...]
    finish_reason: FinishReason | None = None
    host_hash: str
    script: Script | None
    rematch_id: str | None
    returned: tuple[int, ...]
    tally: dict[str, int]
    open_dice: tuple[str, int, str] | None = None
    start_when_full: bool = False
    quick_play: QuickPlay | None = None
    counting: tuple[int, bool, int | None] = (0, False, None)
    reads: tuple[tuple[int, Beliefs, Beliefs, int], ...] = ()  # each after its seat
    asides: int = 0
    turn: Turn | None = None
    timed_out_at: dict[int, datetime] = {}
    lobby_seconds: int | None = None
    absences: dict[int, Absence] = {}
    reactions: dict[int, Reactions] = {}
    departed: dict[int, str | None] = {}
    removals: dict[int, RemovalReason] = {}
    recent_joins: tuple[Join, ...] = ()
    bots_removed: int = 0
    banned_seats: frozenset[int] = frozenset()
    allows_rematch: bool = True
    rematch_of: str | None = None
    labels: dict[str, str] = {}
    users_only: bool = False
    direction: int = 1
    token_generation: int = 0  # its key's, when the token hashes were saved
    metadata: dict[str, str] | UnsetType = UNSET  # Only format 1 has it here.


def encode(room: Room) -> str:
    """All of the room that has no column of its own."""
    game, dice = room.game, room.open_dice
    state = _State(
        format=FORMAT,
        settings=game.settings,
        players=[_encode_player(player, room) for player in game.players],
        next_seat=game.next_seat,
        round=game.round,
        cup=_flatten_roll(game.cup) if game.cup else None,
        last_result=_flatten_result(game.last_result) if game.last_result else None,
        rounds_settled=game.rounds_settled,
        winner_seats=game.winner_seats,
        finish_reason=game.finish_reason,
        host_hash=room.host_hash,
        script=room.script,
        rematch_id=room.rematch_id,
        returned=room.returned,
        tally=dict(room.tally),
        open_dice=(dice.seed, dice.rolls_taken, dice.entropy) if dice else None,
        start_when_full=room.start_when_full,
        quick_play=room.quick_play,
        counting=room.statistics[1:],
        reads=tuple((seat, *read) for seat, read in room.reads.items()),
        asides=game.asides,
        turn=room.turn,
        timed_out_at=dict(room.timed_out_at),
        lobby_seconds=room.lobby_seconds,
        absences=dict(room.absences),
        reactions=dict(room.reactions),
        departed=dict(room.departed),
        removals=dict(room.removals),
        recent_joins=room.recent_joins,
        bots_removed=room.bots_removed,
        banned_seats=room.banned_seats,
        allows_rematch=room.allows_rematch,
        rematch_of=room.rematch_of,
        labels=dict(room.labels),
        users_only=room.users_only,
        direction=game.direction,
        token_generation=room.owner.game_token_generation if room.owner else 0,
    )
    return json.encode(state).decode()


def decode(row: AnyRow) -> Room:
    """The room in a row that has the columns of `queries.ROOMS`."""
    state = parse(row.state)
    game = Game(
        settings=state.settings,
        is_quick=state.quick_play is not None,
        status=row.status,
        players=tuple(convert(each, Player, from_attributes=True) for each in state.players),
        next_seat=state.next_seat,
        direction=state.direction,
        round=state.round,
        cup=_restore_roll(state.cup, Cup) if state.cup else None,
        last_result=_restore_result(state.last_result) if state.last_result else None,
        rounds_settled=state.rounds_settled,
        winner_seats=state.winner_seats,
        finish_reason=state.finish_reason,
        version=row.version,
        asides=state.asides,
    )
    room = Room(
        id=row.id,
        game=game,
        visibility=row.visibility,
        host_hash=state.host_hash,
        created_at=row.created_at,
        updated_at=row.updated_at,
        started_at=row.started_at,
        finished_at=row.finished_at,
        seats={each.seat: _decode_seat(each) for each in state.players},
        owner=row.owner and owner_in(row),
        join_code=row.join_code,
        deadline=row.deadline,
        # Before 1.2.0 nothing could shorten a turn, so the game's deadline was the turn's own.
        turn=state.turn or (Turn(row.updated_at, row.deadline) if state.round else None),
        reminder_at=row.reminder_at,
        timed_out_at=state.timed_out_at,
        lobby_seconds=state.lobby_seconds,
        absences=state.absences,
        reactions=state.reactions,
        departed=state.departed,
        removals=state.removals,
        recent_joins=state.recent_joins,
        bots_removed=state.bots_removed,
        banned_seats=state.banned_seats,
        allows_rematch=state.allows_rematch,
        rematch_of=state.rematch_of,
        labels=state.labels,
        users_only=state.users_only,
        script=state.script,
        open_dice=state.open_dice and OpenDice(*state.open_dice),
        metadata=json.decode(row.metadata) if row.metadata else state.metadata or {},
        rematch_id=state.rematch_id,
        returned=state.returned,
        tally=state.tally,
        start_when_full=state.start_when_full,
        statistics=Statistics({each.seat: each.counts for each in state.players}, *state.counting),
        quick_play=state.quick_play,
        queue=row.queue,
        reads={each[0]: Read(*each[1:]) for each in state.reads},
        needs_upgrade=row.format == 1,
    )
    room = replace(room, as_loaded=room)
    is_revoked = room.owner and state.token_generation < room.owner.game_token_generation
    return room.without_tokens() if is_revoked else room


def parse(text: str) -> _State:
    try:
        return json.decode(text, type=_State)
    except ValidationError:
        stored = json.decode(text)
        if stored["format"] > FORMAT:
            why = f"a game is stored in format {stored['format']}, of a newer release"
        elif unknown := stored["settings"].keys() - Settings.__struct_fields__:
            why = f"a game has the setting {min(unknown)}, of a newer release"
        else:
            raise
        raise Unavailable(why) from None


def _encode_player(player: Player, room: Room) -> _StoredPlayer:
    seat = room.seats[player.seat]
    return _StoredPlayer(
        **asdict(player),
        token_hash=seat.token_hash,
        external_id=seat.external_id,
        revoked_hash=seat.revoked_hash,
        rotations=(seat.rotations, seat.rotations_by_key),
        counts=room.statistics.of(player.seat),
        public_id=seat.public_id,
    )


def _decode_seat(its: _StoredPlayer) -> Seat:
    return Seat(its.token_hash, its.external_id, its.revoked_hash, *its.rotations, its.public_id)


def _flatten_result(result: Result) -> Json:
    return _flatten_roll(result) | {"loser_seat": result.loser_seat}


def _restore_result(stored: Json) -> Result:
    if stored["loser_seat"]:  # Releases before 1.2.0 stored no `loser_seats`.
        stored = stored | {"loser_seats": [stored["loser_seat"]]}
    return _restore_roll(stored, Result)


def _flatten_roll(holder: Cup | Result) -> Json:
    """A roll is stored as its bare value."""
    return asdict(holder) | {"roll": holder.roll and holder.roll.value}


def _restore_roll(stored: Json, kind: type[WithRoll]) -> WithRoll:
    return convert(stored | {"roll": stored["roll"] and {"value": stored["roll"]}}, kind)
