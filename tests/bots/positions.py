"""Views of a round in progress, for asking a bot what it would do."""

from mia_api.rules.events import Claim
from mia_api.rules.state import Cup, Game, Player, Round
from mia_api.rules.values import Roll
from mia_api.rules.view import view_on_turn

ME = 1


def answering(settings, claim, *, before=None, kind="roll", own_dice=None, **table):
    """The view of a player who faces a claim, and may have rolled its dice themselves."""
    round = Round(
        number=1,
        first_seq=1,
        turn_seat=ME,
        claim=_claim(claim, kind),
        previous_claim=_claim(before),
        times_claimed=table.pop("times_claimed", 1),
        named_by=(ME, 2) if own_dice and claim == before else (2,),
    )
    return _view(settings, round, Cup(Roll(own_dice), ME) if own_dice else None, **table)


def claiming(settings, roll, *, over=None, times_claimed=1, **table):
    """The view of a player who has rolled this value or, given None, has rerolled."""
    round = Round(1, 1, ME, True, roll is None, _claim(over), times_claimed=times_claimed)
    return _view(settings, round, Cup(Roll(roll), ME) if roll else None, **table)


def chances(mix):
    total = sum(mix.values())
    return {move: weight / total for move, weight in mix.items()}


def _claim(value, kind="roll"):
    return Claim(2, value, kind) if value else None


def _view(settings, round, cup, seats=2, penalties=0, direction=1):
    others = [Player(seat, "Other") for seat in range(2, seats + 1)]
    players = (Player(ME, "Me", penalties=penalties), *others)
    game = Game(settings, "playing", players, direction=direction, round=round, cup=cup)
    return view_on_turn(game)
