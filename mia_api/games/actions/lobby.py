"""Making a game, setting it up and starting it."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from mia_api.auth import tokens
from mia_api.auth.callers import HOST, KEYS, NOBODY, Caller, Owner
from mia_api.core import quotas
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import UnitOfWork, write
from mia_api.errors import Refusal
from mia_api.games import access, effects, join_codes, views
from mia_api.games.actions.seats import (
    apply_profiles,
    refuse_avoided_invitations,
    require_right_to_invite,
    require_user,
    seat_as_given,
)
from mia_api.games.dice import start_game
from mia_api.games.room import NewPlayer, OpenDice, QuickPlay, Room, Script, Visibility
from mia_api.rules import lobby
from mia_api.rules.settings import Settings


def new_room(
    settings: Settings,
    visibility: Visibility,
    host_hash: str,
    now: datetime,
    quick_play: QuickPlay | None = None,
) -> Room:
    return Room(
        lobby.new_game(settings, is_quick=bool(quick_play)),
        host_hash,
        id=f"g_{secrets.token_hex(16)}",
        visibility=visibility,
        created_at=now,
        updated_at=now,
        quick_play=quick_play,
    )


def admit_creator(call: Call, metadata: Mapping[str, str]) -> Owner | None:
    """The key that will own the caller's new game, if they may have one now."""
    owner = call.identify_key()
    if owner is None and call.service.config.require_key:
        detail = "On this server, only an API key can create a game."
        raise Refusal("missing_token", detail, needed=["api_key"])
    call.service.rate_limits.admit_new_game(call.requester, metadata)
    return owner


def require_key_for(call: Call, hint: str) -> None:
    """Refuse a field that only a key may send, on a route that others may call too."""
    if call.key is None:
        KEYS.check(Caller("user") if call.user else NOBODY, hint)


def require_right_to_rate(call: Call) -> None:
    """A phone that could choose its rated games could farm points."""
    require_key_for(call, "Or leave out ladder, because only a key can make a game rated.")


@write
def create(
    work: UnitOfWork,
    *,
    players: Sequence[NewPlayer],
    settings: Settings,
    start: bool,
    start_when_full: bool,
    open_dice: bool,
    rematch: bool,
    users_only: bool,
    visibility: Visibility | None = None,
    lobby_seconds: int | None = None,
    joinable: bool | None = None,
    test: Script | None = None,
    metadata: Mapping[str, str] | None = None,
    labels: Mapping[str, str] | None = None,
    ladder: str | None = None,
) -> Json:
    metadata = metadata or {}
    owner = admit_creator(work.call, metadata)
    if owner is None and any(player.invited for player in players):
        require_right_to_invite(NOBODY)
    if ladder:
        require_right_to_rate(work.call)
        for place, player in enumerate(players):
            if not player.bot:
                require_user(player.external_id, f"players.{place}.external_id")
    if users_only:
        require_key_for(work.call, "Or leave out users_only, because only a key has users.")
    if joinable is None:
        joinable = owner is None
    # A key's game shows its users' real names, and its id is in the log.
    visibility = visibility or ("private" if owner else "unlisted")
    quotas.charge_for_game(work)

    host_token = work.token_factory.make(tokens.HOST)
    room = replace(
        new_room(settings, visibility, tokens.digest(host_token), work.now),
        owner=owner,
        join_code=join_codes.new() if joinable else None,
        script=test,
        open_dice=OpenDice.new() if open_dice else None,
        start_when_full=start_when_full,
        lobby_seconds=lobby_seconds,
        allows_rematch=rematch,
        metadata=metadata,
        labels=labels or {},
        users_only=users_only or ladder is not None,
        ladder=ladder,
    )
    player_tokens = []
    by_field = {f"players.{place}.name": player for place, player in enumerate(players)}
    for player in apply_profiles(work, room, by_field):
        room, seat, token = seat_as_given(work, room, player)
        if token:
            player_tokens.append({"seat": seat, "token": token})
    refuse_avoided_invitations(work, room)
    game = views.game(effects.save(work, start_game(work, room) if start else room), HOST)
    return {"game": game, "host_token": host_token, "player_tokens": player_tokens}


@write
def start(work: UnitOfWork, game_id: str) -> Json:
    room, caller = access.enter_to_change(work, game_id)
    return views.game(effects.save(work, start_game(work, room)), caller)


@write
def change_settings(work: UnitOfWork, game_id: str, changes: Mapping[str, Any]) -> Json:
    room, _ = access.enter_to_change(work, game_id)
    if room.quick_play:
        detail = "The settings of a quick-play game cannot be changed."
        raise Refusal("forbidden", detail, needed=[], sent="api_key")
    game = lobby.change_settings(room.game, room.game.settings.changed(**changes))
    if game.news:
        effects.require_below_limit(room, "settings_changed")
    return views.settings(effects.save(work, replace(room, game=game)).game.settings)
