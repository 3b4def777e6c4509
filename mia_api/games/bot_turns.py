"""The bots' part in a change to a game."""

import logging
from itertools import count

from msgspec.structs import replace

from mia_api import bots
from mia_api.bots.hard.observer import Observer
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.games.dice import Chance, with_chance
from mia_api.games.room import Room
from mia_api.logs import describe_fault, log
from mia_api.loops import yield_to_requests
from mia_api.rules import moves
from mia_api.rules.events import Shown
from mia_api.rules.state import Game
from mia_api.rules.view import View, view_on_turn

MOVES_PER_CHUNK = 64  # After so many, the bots yield to other requests.
# A toast or a reverse keeps the cup among the bots at no cost, so the dice could keep it there.
MOST_SHOWS = 20


def play_bots(work: UnitOfWork, room: Room) -> Room:
    """The room once a person has the cup, with all that `hard` has learnt from its news."""
    observer = _make_observer(room)
    is_read = any(player.bot == "hard" for player in room.game.players)

    def play(game: Game, chance: Chance) -> Game:
        # This ends: the cup goes round to a person, or the bots run out of lives or rounds.
        for made in count(1):
            if not game.round:
                break
            if made % MOVES_PER_CHUNK == 0:
                yield_to_requests()
            try:
                reads = observer.catch_up(game.news) if is_read else {}
                if not (level := game.player(game.round.turn_seat).bot):
                    break
                view = view_on_turn(game)
                if "show" in view.you.actions and _count_shows(game) >= MOST_SHOWS:
                    view = _without_show(view)
                move = bots.choose(level, view, reads, chance.random())
                game = moves.apply(game, game.round.turn_seat, move, chance.roll)
            except Exception as error:
                # A bot's bug must not stop a move or an erasure. The clock will play its turn.
                log("bot_failed", logging.ERROR, game_id=room.id, **describe_fault(error))
                break
        return game

    room = with_chance(work, room, play)
    return replace(room, reads=observer.reads if room.game.round else {})


def _count_shows(game: Game) -> int:
    return sum(isinstance(event, Shown) for event in game.news)


def _without_show(view: View) -> View:
    actions = tuple(action for action in view.you.actions if action != "show")
    return view._replace(you=view.you._replace(actions=actions))


def _make_observer(room: Room) -> Observer:
    """It starts from the room as it was loaded, and so has all the news still to see."""
    settings, before = room.game.settings, room.as_loaded
    if before and (round := before.game.round):
        is_own = before.statistics.claim_is_own
        return Observer(settings, before.game.still_in, room.reads, round, claim_is_own=is_own)
    return Observer(settings, room.game.players, {})
