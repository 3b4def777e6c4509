"""The stored form of a room.

Every field is spelled out, so that a rename in the code breaks no database. Settings are stored
under their public names, which cannot change, and one that a game lacks has its default. To change
the form in any other way, raise FORMAT and add a step to _UPGRADES.
"""

from collections.abc import Callable
from dataclasses import replace

import orjson

from mia_api.auth.store.api_keys import owner_in
from mia_api.bots.hard.habits import Read
from mia_api.core.payloads import Json
from mia_api.db.database import AnyRow
from mia_api.errors import Unavailable
from mia_api.games.room import OpenDice, QuickPlay, Room, Script, Seat
from mia_api.games.statistics import Counts, Statistics
from mia_api.rules.events import Claim, Result
from mia_api.rules.settings import Settings
from mia_api.rules.state import Cup, Game, Player, Round
from mia_api.rules.values import Roll

FORMAT = 2


def _from_format_1(state: Json) -> Json:
    """With blanks, which `games.upgrading` fills in from the log."""
    for player in state["players"]:
        player |= {"out_reason": None, "place": None, "rotations": [0, 0], "counts": []}
    state["tally"].pop("token_replaced", None)
    return state | {"finish_reason": None, "start_when_full": False, "counting": []}


# For each older format, what brings it up to the next.
_UPGRADES: dict[int, Callable[[Json], Json]] = {1: _from_format_1}


def encode(room: Room) -> str:
    """All of the room that has no column of its own."""
    game = room.game
    state = {
        "format": FORMAT,
        "settings": game.settings.by_name(),
        "players": [_encode_player(player, room) for player in game.players],
        "next_seat": game.next_seat,
        "round": game.round and _encode_round(game.round),
        "cup": game.cup and {"roll": game.cup.roll.value, "seen_by": game.cup.seen_by},
        "last_result": game.last_result and _encode_result(game.last_result),
        "rounds_settled": game.rounds_settled,
        "winner_seats": game.winner_seats,
        "host_hash": room.host_hash,
        "script": room.script and _encode_script(room.script),
        "open_dice": room.open_dice and _encode_open_dice(room.open_dice),
        "rematch_id": room.rematch_id,
        "returned": room.returned,
        "tally": room.tally,
        "finish_reason": game.finish_reason,
        "start_when_full": room.start_when_full,
        "quick_play": room.quick_play and [*room.quick_play],
        "counting": room.statistics[1:],
        "reads": [[seat, *read] for seat, read in room.reads.items()],
    }
    return orjson.dumps(state).decode()


def decode(row: AnyRow) -> Room:
    """The room in a row that has the columns of `queries.ROOMS`."""
    state = _in_this_format(orjson.loads(row.state))
    cup = state["cup"]
    game = Game(
        settings=Settings(**state["settings"]),
        status=row.status,
        players=tuple(map(_decode_player, state["players"])),
        next_seat=state["next_seat"],
        round=state["round"] and _decode_round(state["round"]),
        cup=cup and Cup(Roll(cup["roll"]), cup["seen_by"]),
        last_result=state["last_result"] and _decode_result(state["last_result"]),
        rounds_settled=state["rounds_settled"],
        winner_seats=tuple(state["winner_seats"]),
        finish_reason=state["finish_reason"],
        version=row.version,
    )
    room = Room(
        id=row.id,
        game=game,
        visibility=row.visibility,
        host_hash=state["host_hash"],
        created_at=row.created_at,
        updated_at=row.updated_at,
        seats={
            each["seat"]: Seat(
                each["token_hash"], each["external_id"], each["revoked_hash"], *each["rotations"]
            )
            for each in state["players"]
        },
        owner=row.owner and owner_in(row),
        join_code=row.join_code,
        deadline=row.deadline,
        script=state["script"] and _decode_script(state["script"]),
        open_dice=OpenDice(*state["open_dice"]) if state.get("open_dice") else None,
        metadata=orjson.loads(row.metadata) if row.metadata else state.get("metadata", {}),
        rematch_id=state["rematch_id"],
        returned=tuple(state["returned"]),
        tally=state["tally"],
        start_when_full=state["start_when_full"],
        statistics=Statistics(
            {each["seat"]: Counts(*each["counts"]) for each in state["players"]}, *state["counting"]
        ),
        quick_play=QuickPlay(*state["quick_play"]) if state.get("quick_play") else None,
        queue=row.queue,
        reads={seat: _decode_read(*read) for seat, *read in state.get("reads", ())},
        needs_upgrade=row.format == 1,
    )
    return replace(room, as_loaded=room)


def _in_this_format(state: Json) -> Json:
    if state["format"] > FORMAT:
        raise Unavailable(f"a game is stored in format {state['format']}, of a newer release")
    if unknown := state["settings"].keys() - Settings.__match_args__:
        raise Unavailable(f"a game has the setting {min(unknown)}, of a newer release")
    for older in range(state["format"], FORMAT):
        state = _UPGRADES[older](state)
    return state


def _encode_player(player: Player, room: Room) -> Json:
    seat = room.seats[player.seat]
    return {
        "seat": player.seat,
        "name": player.name,
        "bot": player.bot,
        "status": player.status,
        "penalties": player.penalties,
        "timeouts": player.timeouts,
        "gone": player.gone,
        "token_hash": seat.token_hash,
        "external_id": seat.external_id,
        "revoked_hash": seat.revoked_hash,
        "out_reason": player.out_reason,
        "place": player.place,
        "first_lives": player.first_lives,
        "rotations": [seat.rotations, seat.rotations_by_key],
        "counts": [*room.statistics.of(player.seat)],
    }


def _decode_player(stored: Json) -> Player:
    return Player(
        seat=stored["seat"],
        name=stored["name"],
        bot=stored["bot"],
        status=stored["status"],
        penalties=stored["penalties"],
        timeouts=stored["timeouts"],
        gone=stored["gone"],
        out_reason=stored["out_reason"],
        place=stored["place"],
        first_lives=stored.get("first_lives"),
    )


def _encode_round(round: Round) -> Json:
    return {
        "number": round.number,
        "first_seq": round.first_seq,
        "turn_seat": round.turn_seat,
        "rolled": round.rolled,
        "rerolled": round.rerolled,
        "claim": _encode_claim(round.claim),
        "previous_claim": _encode_claim(round.previous_claim),
        "times_claimed": round.times_claimed,
        "named_by": round.named_by,
    }


def _decode_round(stored: Json) -> Round:
    return Round(
        number=stored["number"],
        first_seq=stored["first_seq"],
        turn_seat=stored["turn_seat"],
        rolled=stored["rolled"],
        rerolled=stored["rerolled"],
        claim=_decode_claim(stored["claim"]),
        previous_claim=_decode_claim(stored["previous_claim"]),
        times_claimed=stored["times_claimed"],
        named_by=tuple(stored["named_by"]),
    )


def _encode_result(result: Result) -> Json:
    return {
        "round_number": result.round_number,
        "kind": result.kind,
        "claim": _encode_claim(result.claim),
        "challenger_seat": result.challenger_seat,
        "roll": result.roll and result.roll.value,
        "loser_seat": result.loser_seat,
        "penalty": result.penalty,
    }


def _decode_result(stored: Json) -> Result:
    return Result(
        round_number=stored["round_number"],
        kind=stored["kind"],
        claim=_decode_claim(stored["claim"]),
        challenger_seat=stored["challenger_seat"],
        roll=stored["roll"] and Roll(stored["roll"]),
        loser_seat=stored["loser_seat"],
        penalty=stored["penalty"],
    )


def _encode_claim(claim: Claim | None) -> Json | None:
    return {"seat": claim.seat, "value": claim.value, "kind": claim.kind} if claim else None


def _decode_claim(stored: Json | None) -> Claim | None:
    return Claim(stored["seat"], stored["value"], stored["kind"]) if stored else None


def _encode_script(script: Script) -> Json:
    return {
        "rolls": script.rolls,
        "seed": script.seed,
        "rolls_taken": script.rolls_taken,
        "choices_made": script.choices_made,
        "lives": script.lives,
    }


def _decode_script(stored: Json) -> Script:
    rolls, lives = tuple(stored["rolls"]), tuple(stored.get("lives", ()))
    return Script(rolls, stored["seed"], stored["rolls_taken"], stored["choices_made"], lives)


def _encode_open_dice(dice: OpenDice) -> list[object]:
    return [dice.seed, dice.rolls_taken, dice.entropy]


def _decode_read(claiming: list[int], doubting: list[int], credit: int) -> Read:
    return Read(tuple(claiming), tuple(doubting), credit)
