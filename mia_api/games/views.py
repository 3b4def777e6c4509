"""What callers are shown. Replies, streams, replays and webhooks all come from here.

Each view names what it shows, so a field that is added to the state stays private.
"""

from collections.abc import Mapping
from typing import assert_never

from msgspec import json

from mia_api.auth.callers import Caller
from mia_api.clock import format_time
from mia_api.core.payloads import Json
from mia_api.games import join_codes
from mia_api.games.room import Room
from mia_api.rules import events, view
from mia_api.rules.events import Claim, LoggedEvent, Result
from mia_api.rules.settings import Settings
from mia_api.rules.values import Roll


def game(room: Room, caller: Caller) -> Json:
    """The game as this caller sees it."""
    shown = _all_but_you(room, caller)
    if caller.seat is not None:
        shown["you"] = _you(room, caller.seat)
    return shown


class EncodedGame:
    """A game's JSON for any number of callers. Players share all of it but `you`."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._shared: dict[tuple[bool, bool], bytes] = {}

    def as_seen_by(self, caller: Caller) -> bytes:
        audience = caller.is_host, _sees_join_code(self._room, caller)
        if audience not in self._shared:
            self._shared[audience] = json.encode(_all_but_you(self._room, caller))
        if caller.seat is None:
            return self._shared[audience]
        # Only times follow this field, so nobody's text can be taken for it.
        before, _, after = self._shared[audience].rpartition(b'"you":null')
        return b'%b"you":%b%b' % (before, json.encode(_you(self._room, caller.seat)), after)


def _sees_join_code(room: Room, caller: Caller) -> bool:
    return bool(room.join_code and (caller.seat or caller.is_host))


def _all_but_you(room: Room, caller: Caller) -> Json:
    shown = _public_game(room)
    if room.join_code and _sees_join_code(room, caller):
        shown["join_code"] = join_codes.show(room.join_code)
    if caller.is_host:
        shown["metadata"] = room.metadata
        for player in shown["players"]:
            player["external_id"] = room.seats[player["seat"]].external_id
    return shown


def _you(room: Room, seat: int) -> Json:
    seat, roll, actions, claims = view.you(room.game, seat)
    return {"seat": seat, "roll": dice(roll), "actions": actions, "claims": claims}


def _public_game(room: Room) -> Json:
    game, round = room.game, room.game.round
    watched = room.watched_seats
    listed_code = room.join_code if room.visibility == "public" else None
    return {
        "id": room.id,
        "status": game.status,
        "version": game.version,
        "visibility": room.visibility,
        "labels": room.labels,
        "ladder": room.ladder,
        "users_only": room.users_only,
        "is_test": room.script is not None,
        "open_dice": _open_dice(room),
        "start_when_full": room.start_when_full,
        "starts_at": (starts_at := room.starts_at) and format_time(starts_at),
        "expires_at": (expires_at := room.expires_at) and format_time(expires_at),
        "join_code": listed_code and join_codes.show(listed_code),
        "settings": settings(game.settings),
        "players": [
            {
                "seat": player.seat,
                "name": player.name,
                "bot": player.bot,
                "status": player.status,
                "lives": player.lives(game.settings),
                "penalties": player.penalties,
                "timeouts": player.timeouts,
                "place": player.place,
                "out_reason": player.out_reason,
                "rating": room.ratings.get(player.seat),
                "rating_change": room.rating_changes.get(player.seat),
                "invited": player.invited,
                "away": bool(room.away_since(player.seat)) if player.seat in watched else None,
                "public_id": room.seats[player.seat].public_id,
                "external_id": None,
            }
            for player in game.players
        ],
        "direction": game.direction,
        "round": round
        and {
            "number": round.number,
            "first_seq": round.first_seq,
            "turn_seat": round.turn_seat,
            "rolled": round.rolled,
            "deadline": room.deadline and format_time(room.deadline),
            "claim": _claim(round.claim),
            "previous_claim": _claim(round.previous_claim),
            "claim_has_dice": round.claim_has_dice,
        },
        "last_result": game.last_result and _result(game.last_result),
        "winner_seats": game.winner_seats,
        "finish_reason": game.finish_reason,
        "rematch": room.allows_rematch,
        "rematch_of": room.rematch_of,
        "rematch_id": room.rematch_id,
        "metadata": None,
        "you": None,
        "created_at": format_time(room.created_at),
        "updated_at": format_time(room.updated_at),
        "started_at": room.started_at and format_time(room.started_at),
        "finished_at": room.finished_at and format_time(room.finished_at),
    }


def invitation(room: Room) -> Json:
    """A lobby as whoever has its code may see it: without the id, which would let them watch."""
    return {
        "players": [{"name": player.name, "bot": player.bot} for player in room.game.players],
        "settings": settings(room.game.settings),
        "is_test": room.script is not None,
        "open_dice": room.open_dice is not None,
        "free_seats": room.free_seats,
        "ladder": room.ladder,
    }


def settings(settings: Settings) -> Json:
    """All are shown, because no setting is a secret."""
    return settings.by_name()


def event(event: LoggedEvent) -> Json:
    data = event.data
    if "settings" in data:  # A logged game has the default for a setting that it lacks.
        data = {"settings": settings(Settings()) | data["settings"]}
    return {"seq": event.seq, "type": event.type, "at": format_time(event.at), "data": data}


def event_data(event: events.Event, *, open_dice: bool = False) -> Json:
    match event:
        case events.GameCreated() | events.SettingsChanged():
            return {"settings": settings(event.settings)}
        case events.PlayerJoined():
            return {"seat": event.seat, "name": event.name, "bot": event.bot}
        case events.PlayerLeft():
            return {"seat": event.seat, "reason": event.reason}
        case events.GameStarted():
            return {"seats": event.seats}
        case events.RoundStarted():
            return {"round_number": event.round_number, "seat": event.seat}
        case events.Rolled() | events.Rerolled() if open_dice:
            return {"seat": event.seat, "entropy": event.entropy}
        case events.Rolled() | events.Rerolled() | events.TimedOut():
            return {"seat": event.seat}
        case events.Claimed() | events.Passed():
            return {"seat": event.seat, "value": event.value}
        case events.Shown():
            return {"seat": event.seat, "roll": dice(event.roll)}
        case events.RoundEnded():
            return {"result": _result(event.result)}
        case events.PlayerEliminated() | events.TokenReplaced() | events.PlayerErased():
            return {"seat": event.seat}
        case events.PlayerAccepted() | events.PlayerAway() | events.PlayerBack():
            return {"seat": event.seat}
        case events.PlayerRenamed() | events.PlayerBanned():
            return {"seat": event.seat}
        case events.Reacted():
            return {"seat": event.seat, "reaction": event.reaction}
        case events.DeadlineExtended():
            return {"seat": event.seat, "seconds": event.seconds}
        case events.GameFinished():
            return {"winner_seats": event.winner_seats, "finish_reason": event.finish_reason}
        case events.RematchCreated():
            return {"game_id": event.game_id, "seat": event.seat}
    assert_never(event)


def _open_dice(room: Room) -> Json | None:
    if room.open_dice is None:
        return None
    seed = room.open_dice.seed if room.game.status == "finished" else None
    return {"commitment": room.open_dice.commitment, "seed": seed}


def _result(result: Result) -> Json:
    return {
        "round_number": result.round_number,
        "kind": result.kind,
        "claim": _claim(result.claim),
        "challenger_seat": result.challenger_seat,
        "roll": dice(result.roll),
        "loser_seat": result.loser_seat,
        "penalty": result.penalty,
        "by_clock": result.by_clock,
        "loser_seats": result.loser_seats,
        "shown_seat": result.shown_seat,
    }


def _claim(claim: Claim | None) -> Json | None:
    return {"seat": claim.seat, "value": claim.value, "kind": claim.kind} if claim else None


def own_rolls(rolls: Mapping[int, int], seat: int) -> list[Json]:
    return [shown_roll(seq, seat, value) for seq, value in rolls.items()]


def shown_roll(seq: int, seat: int, value: int) -> Json:
    return {"seq": seq, "seat": seat, "roll": dice(Roll(value))}


def dice(roll: Roll | None) -> Json | None:
    return {"dice": roll.dice, "value": roll.value} if roll else None
