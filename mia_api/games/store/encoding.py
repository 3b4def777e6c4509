"""The stored form of a room.

Every field is spelled out, so that a rename in the code breaks no database. To change the
form, raise FORMAT and keep reading the older ones.
"""

from typing import Any

import orjson

from mia_api.db.database import AnyRow, Unavailable
from mia_api.games.room import Room, Script, Seat
from mia_api.rules.settings import Settings
from mia_api.rules.state import Claim, Cup, Game, Player, Result, Round
from mia_api.rules.values import Roll

FORMAT = 1

# Settings are stored under the names that the public contract gives them, which cannot change.
_SETTINGS = (
    "lives",
    "little_mia",
    "blind_pass",
    "blind_reroll",
    "equal_claims",
    "allow_concede",
    "mia_challenger_loses",
    "mia_liar_loses",
    "scoring",
    "rounds",
    "first_player",
    "max_players",
    "turn_seconds",
)

Json = dict[str, Any]


def encode(room: Room) -> str:
    """All of the room that has no column of its own."""
    game = room.game
    state = {
        "format": FORMAT,
        "settings": {name: getattr(game.settings, name) for name in _SETTINGS},
        "players": [_encode_player(player, room.seats[player.seat]) for player in game.players],
        "next_seat": game.next_seat,
        "round": game.round and _encode_round(game.round),
        "cup": game.cup and {"roll": game.cup.roll.value, "seen_by": game.cup.seen_by},
        "last_result": game.last_result and _encode_result(game.last_result),
        "rounds_settled": game.rounds_settled,
        "winner_seats": game.winner_seats,
        "host_hash": room.host_hash,
        "script": room.script and _encode_script(room.script),
        "metadata": room.metadata,
        "rematch_id": room.rematch_id,
        "returned": room.returned,
        "tally": room.tally,
    }
    return orjson.dumps(state).decode()


def decode(row: AnyRow) -> Room:
    """The room in a row that begins with the columns of `tables.games`."""
    id, version, status, visibility, owner, code, created, updated, deadline, text, *_ = row
    state = orjson.loads(text)
    if state["format"] != FORMAT:
        raise Unavailable(f"a game is stored in format {state['format']}, of a newer release")
    cup = state["cup"]
    game = Game(
        settings=Settings(**state["settings"]),
        status=status,
        players=tuple(map(_decode_player, state["players"])),
        next_seat=state["next_seat"],
        round=state["round"] and _decode_round(state["round"]),
        cup=cup and Cup(Roll(cup["roll"]), cup["seen_by"]),
        last_result=state["last_result"] and _decode_result(state["last_result"]),
        rounds_settled=state["rounds_settled"],
        winner_seats=tuple(state["winner_seats"]),
        version=version,
    )
    return Room(
        id=id,
        game=game,
        visibility=visibility,
        host_hash=state["host_hash"],
        created_at=created,
        updated_at=updated,
        seats={
            each["seat"]: Seat(each["token_hash"], each["external_id"], each["revoked_hash"])
            for each in state["players"]
        },
        owner=owner,
        join_code=code,
        deadline=deadline,
        script=state["script"] and _decode_script(state["script"]),
        metadata=state["metadata"],
        rematch_id=state["rematch_id"],
        returned=tuple(state["returned"]),
        tally=state["tally"],
    )


def _encode_player(player: Player, seat: Seat) -> Json:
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
    }


def _decode_script(stored: Json) -> Script:
    rolls = tuple(stored["rolls"])
    return Script(rolls, stored["seed"], stored["rolls_taken"], stored["choices_made"])
