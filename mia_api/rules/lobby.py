"""Before the first roll: agreeing on the rules and sitting down."""

from collections.abc import Collection
from random import Random

from msgspec.structs import replace

from mia_api.errors import Refusal, wrong_field
from mia_api.rules.events import (
    GameCreated,
    GameStarted,
    LobbyLeaveReason,
    PlayerAccepted,
    PlayerJoined,
    PlayerLeft,
    SettingsChanged,
)
from mia_api.rules.rounds import open_round
from mia_api.rules.settings import SAME_ROLL, Settings
from mia_api.rules.state import Game, Player


def new_game(settings: Settings, *, is_quick: bool = False) -> Game:
    return Game(settings, is_quick=is_quick).announce(GameCreated(settings))


def change_settings(game: Game, settings: Settings) -> Game:
    game.require("lobby")
    if settings == game.settings:
        return game
    if settings.max_players < (seated := len(game.players)):
        detail = f"max_players must be at least {seated}, the current number of players."
        raise Refusal("validation_failed", detail, field="max_players", rule="range", min=seated)
    if settings.toast_roll and settings.toast_roll == settings.reverse_roll:
        field = "reverse_roll" if settings.toast_roll == game.settings.toast_roll else "toast_roll"
        raise wrong_field(field, SAME_ROLL)
    return replace(game, settings=settings).announce(SettingsChanged(settings))


def sit_down(game: Game, player: Player) -> Game:
    game.require("lobby")
    if len(game.players) >= (seats := game.settings.max_players):
        raise Refusal("game_full", f"All {seats} seats are taken.", max_players=seats)
    players = tuple(sorted((*game.players, player), key=lambda each: each.seat))
    game = replace(game, players=players, next_seat=max(game.next_seat, player.seat + 1))
    return game.announce(PlayerJoined(player.seat, player.name, player.bot, player.invited))


def accept(game: Game, seat: int) -> Game:
    player = game.player(seat)
    if not player.invited:
        return game
    return game.with_player(replace(player, invited=False)).announce(PlayerAccepted(seat))


def stand_up(game: Game, seat: int, reason: LobbyLeaveReason) -> Game:
    players = tuple(each for each in game.players if each.seat != seat)
    return replace(game, players=players).announce(PlayerLeft(seat, reason))


def can_start(game: Game) -> bool:
    ready = [player for player in game.players if not player.invited]
    return len(ready) >= 2 and not all(player.bot for player in ready)


def start(game: Game, random: Random, waiting: Collection[int] = ()) -> Game:
    """Those who have not answered their invitations lose their seats.

    `waiting` has the seats that were taken before the request that starts the game.
    """
    game.require("lobby")
    if not can_start(game):
        advice = (
            "Too few invited players have accepted."
            if game.invited_seats
            else "Add a player first."
        )
        detail = f"A game needs two players, and at least one must be human. {advice}"
        raise Refusal("not_enough_players", detail, min_players=2)
    for seat in game.invited_seats:
        game = stand_up(game, seat, "removed")
    for person in (player for player in game.players if not player.bot):
        waited = game.is_quick and person.seat in waiting
        game = game.with_player(replace(person, yet_to_move=True, waited=waited))
    seats = tuple(player.seat for player in game.players)
    opener = random.choice(seats) if game.settings.first_player == "random" else seats[0]
    return open_round(replace(game, status="playing").announce(GameStarted(seats)), opener)
