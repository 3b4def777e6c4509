"""Model-written imitations of how people play. None is fitted to data from real players."""

from mia_api.bots.mix import CHALLENGE, CONCEDE, ROLL, always, claim_any
from mia_api.bots.odds import falling_short, may_concede
from mia_api.rules.values import MIA


def style(claiming, doubt):
    """`claiming` is given the view, and `doubt` gives the chance of a challenge."""

    def strategy(view, _reads):
        if view.round.rolled:
            return claim_any(claiming(view))
        if view.round.claim_to_answer is None:
            return always(ROLL)
        other = ROLL if "roll" in view.you.actions else CONCEDE if may_concede(view) else CHALLENGE
        chance = 1 if other == CHALLENGE else doubt(view)
        return {move: p for move, p in ((other, 1 - chance), (CHALLENGE, chance)) if p}

    return strategy


def honest(bluffs):
    """The truth if it will do, or else one of so many lowest claims."""

    def claiming(view):
        truth = view.you.roll.value
        return [truth] if truth in view.you.claims else view.you.claims[:bluffs]

    return claiming


def from_value(value, below=0.0, above=1.0):
    def doubt(view):
        return above if view.round.claim.value in view.settings.ranking.at_least(value) else below

    return doubt


def changing(first, then, at_round):
    return lambda view, reads: (first if view.round.number < at_round else then)(view, reads)


timid = style(honest(1), from_value(33))
suspicious = style(honest(2), from_value(52, 0.1))
wild = style(lambda view: view.you.claims, lambda _: 0.4)


def leaping(view):
    """The truth if it will do, or else a bluff well above the claim to beat."""
    claims = view.you.claims
    return honest(0)(view) or claims[2:6] or claims


def understating(view):
    """Keeps a good roll in reserve, and claims a little more than it must."""
    claims = view.you.claims
    return claims[:2] if view.round.claim else claims[3:8]


def by_the_odds(view):
    return 1 - view.settings.ranking.ways_at_least(view.round.claim.value) / 36


def small_raises(view):
    """A claim that only just beats the last one looks forced."""
    round, rank = view.round, view.settings.ranking.rank
    if round.previous_claim is None:
        return from_value(11, 0.05, 0.8)(view)
    return 0.85 if rank(round.claim.value) - rank(round.previous_claim.value) <= 2 else 0.25


def rattled(view):
    """Calm at first, and then ever quicker to lift the cup."""
    return from_value([11, 65, 63, 54, 52, 51][min(view.me.penalties, 5)], 0.05, 0.95)(view)


def by_the_dice(view):
    """Bluffs by turning one die up a little, so that the lie is near the truth."""
    return honest(0)(view) or [each for each in view.you.claims if each % 11][:4] or view.you.claims


def fond_of_pairs(view):
    return honest(0)(view) or [each for each in view.you.claims if each % 11 == 0][:3] or [MIA]


def padding(view):
    """Never admits to less than 61."""
    high = [each for each in view.you.claims if each in view.settings.ranking.at_least(61)]
    return [view.you.roll.value] if view.you.roll.value in high else high[:3]


def cannot_beat(view):
    """Lifts the cup when its own roll would probably fall short."""
    return 0.9 if falling_short(view) > 0.66 else 0.05


def second_claims(view):
    """Believes the opener, unless it is a pair, and nobody else."""
    return 0.9 if view.round.previous_claim else from_value(11)(view)


def when_ahead(view):
    is_ahead = view.me.penalties <= min(each.penalties for each in view.still_in)
    return from_value(54 if is_ahead else 22, 0.05, 0.9)(view)


TUNED_ON = {
    "timid": timid,
    "suspicious": suspicious,
    "steady": style(honest(3), from_value(62, 0.05, 0.85)),
    "one notch up": style(lambda view: view.you.claims[:1], from_value(61)),
    "wild": wild,
    "timid, then suspicious": changing(timid, suspicious, 5),
    "leaps when it bluffs": style(leaping, from_value(64, 0.1, 0.9)),
    "understates": style(understating, from_value(65, 0.1, 0.9)),
    "doubts by the odds": style(honest(2), by_the_odds),
    "doubts small raises": style(honest(3), small_raises),
    "rattled by losses": style(honest(1), rattled),
    "wild, then careful": changing(wild, style(honest(2), from_value(11, 0.02)), 4),
    "trusts all but Mia": style(honest(1), from_value(MIA)),
    "doubts pairs": style(honest(2), from_value(11, 0.03, 0.95)),
    "doubts from 63": style(honest(1), from_value(63)),
    "doubts from 43": style(honest(3), from_value(43, 0, 0.9)),
    "tosses a coin": style(honest(2), lambda _: 0.5),
    "bluffs no pairs": style(by_the_dice, from_value(54, 0.1, 0.9)),
    "bluffs with pairs": style(fond_of_pairs, from_value(65, 0.05, 0.9)),
    "pads low rolls": style(padding, from_value(64, 0.1, 0.9)),
    "doubts what it cannot beat": style(honest(2), cannot_beat),
    "doubts second claims": style(honest(2), second_claims),
    "bold when ahead": style(honest(3), when_ahead),
    "suspicious, then timid": changing(suspicious, timid, 5),
}
