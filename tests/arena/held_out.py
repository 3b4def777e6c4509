"""Model-written imitations of people, written without sight of `hard` after it had been tuned."""

from collections import Counter

from mia_api.rules.legal import Move
from mia_api.rules.values import MIA, PAIRS
from tests.arena.styles import changing, style


def truth_or(lie):
    return lambda view: (
        [view.you.roll.value] if view.you.roll.value in view.you.claims else lie(view)
    )


def up(first, last):
    """From `first` to `last` notches up, stopping short of Mia if there is a choice."""
    return lambda view: view.you.claims[:-1][first - 1 : last] or view.you.claims[-2:][:1]


def among(*liked):
    return lambda view: [value for value in view.you.claims if value in liked] or least(view)


def padded(view):
    """A notch or two above the dice."""
    better = view.settings.ranking.at_least(view.you.roll.value)
    return among(*(better[1:3] or better))(view)


def modest(view):
    """A little under the dice, hoping to be challenged."""
    ranking = view.settings.ranking
    dice = ranking.rank(view.you.roll.value)
    return [value for value in view.you.claims if ranking.rank(value) <= dice][-4:-1] or plain(view)


def without_fours(view):
    lucky = [value for value in view.you.claims if "4" not in str(value)]
    return [view.you.roll.value] if view.you.roll.value in lucky else lucky[:2]


def opening(first, later):
    return lambda view: (later if view.round.claim else first)(view)


def doubts(steps, otherwise=0.0):
    """Each chance holds from its value up to the next one named."""

    def doubt(view):
        rank = view.settings.ranking.rank
        reached = [value for value in steps if rank(value) <= rank(view.round.claim.value)]
        return steps[max(reached, key=rank)] if reached else otherwise

    return doubt


def wary(sign, chance, otherwise):
    """At least this likely to challenge on seeing the sign."""
    return lambda view: max(chance * sign(view), otherwise(view))


def raised_by(view):
    """In notches, and 0 for an opening claim."""
    rank, before = view.settings.ranking.rank, view.round.previous_claim
    return rank(view.round.claim.value) - rank(before.value) if before else 0


def by_the_odds(view):
    """Challenges when the claim would be hard to beat, whoever made it."""
    ways = view.settings.ranking.ways_at_least(view.round.claim.value)
    return 0.3 if view.round.claim.value == MIA else min(1.0, max(0.0, (20 - ways) / 12))


def lead(view):
    """Lives ahead of the average player still in."""
    lost = [player.penalties for player in view.still_in]
    return sum(lost) / len(lost) - view.me.penalties


def mixed(doubt, *habits):
    """Claims by one of several habits, each given as (share of the time, claiming)."""
    usual = style(plain, doubt)

    def strategy(view, reads):
        if not view.round.rolled:
            return usual(view, reads)
        weights = Counter()
        for share, claiming in habits:
            values = claiming(view)
            for value in values:
                weights[Move("claim", value)] += share / len(values)
        return dict(weights)

    return strategy


def when(mood, then, otherwise):
    return lambda view, reads: (then if mood(view) else otherwise)(view, reads)


least = up(1, 1)
plain = truth_or(up(1, 3))
sixties = among(61, 62, 63, 64, 65)

trusting = doubts({11: 0.2, 44: 0.5, 66: 0.8, MIA: 0.05})
ordinary = doubts({54: 0.1, 62: 0.25, 64: 0.45, 11: 0.65, 44: 0.85, MIA: 0.3}, 0.02)
suspicious = doubts({52: 0.35, 61: 0.6, 64: 0.8, 11: 0.95, MIA: 0.65}, 0.1)

timid = style(truth_or(least), trusting)
steady = style(plain, ordinary)
sour = style(truth_or(up(1, 2)), suspicious)
wild = mixed(
    doubts({61: 0.4, 11: 0.6}, 0.15), (0.4, plain), (0.5, up(3, 10)), (0.1, among(66, MIA))
)

HELD_OUT = {
    "hates to lie": timid,
    "believes nobody": sour,
    "one notch whatever the dice": mixed(ordinary, (0.85, least), (0.15, plain)),
    "plays for laughs": wild,
    "pub regular": mixed(
        wary(lambda view: raised_by(view) == 1 and view.round.claim.value > 60, 0.5, ordinary),
        (0.7, truth_or(up(1, 4))),
        (0.2, opening(among(53, 54, 61, 62), plain)),
        (0.1, modest),
    ),
    "has read the odds": style(truth_or(up(1, 2)), by_the_odds),
    "never believes a pair": style(plain, doubts({63: 0.15, 11: 1.0, MIA: 0.5})),
    "would rather roll": style(truth_or(up(1, 4)), doubts({63: 0.1, 33: 0.3, 66: 0.7, MIA: 0.15})),
    "always adds a bit": mixed(ordinary, (0.65, padded), (0.35, plain)),
    "lays traps": mixed(doubts({61: 0.2, 65: 0.6, 33: 0.9, MIA: 0.2}), (0.6, modest), (0.4, plain)),
    "opens in the sixties": style(opening(sixties, plain), ordinary),
    "ashamed of small numbers": style(
        lambda view: (
            among(52, 53, 54)(view) if view.you.roll.value in range(31, 52) else plain(view)
        ),
        doubts({62: 0.3, 11: 0.7, MIA: 0.25}),
    ),
    "lies big": mixed(ordinary, (0.7, truth_or(among(*PAIRS[:5]))), (0.3, truth_or(sixties))),
    "cries mia when cornered": style(
        truth_or(lambda view: [MIA] if len(view.you.claims) <= 8 else up(1, 2)(view)),
        doubts({63: 0.25, 22: 0.45, MIA: 0.7}, 0.03),
    ),
    "thinks fours are unlucky": style(
        without_fours, wary(lambda view: "4" in str(view.round.claim.value), 0.45, ordinary)
    ),
    "has pet numbers": style(
        truth_or(lambda view: among(53, 63, 33, 66)(view)[:2]),
        wary(lambda view: view.round.claim.value in (65, 55), 0.9, trusting),
    ),
    "smells a small raise": style(
        truth_or(up(2, 4)), wary(lambda view: raised_by(view) in (1, 2), 0.65, trusting)
    ),
    "distrusts a jump": style(
        truth_or(up(1, 2)), wary(lambda view: raised_by(view) >= 4, 0.7, ordinary)
    ),
    "half listening": mixed(
        doubts({61: 0.3, 11: 0.5}, 0.15), (0.6, plain), (0.25, least), (0.15, up(1, 12))
    ),
    "loosens up after a drink": changing(timid, wild, 6),
    "gets the hang of it": changing(
        style(truth_or(up(1, 8)), doubts({11: 0.35}, 0.1)), style(plain, by_the_odds), 5
    ),
    "sore when behind": when(lambda view: lead(view) < 0, style(padded, suspicious), steady),
    "careful on the last lives": when(
        lambda view: view.me.penalties >= 4,
        timid,
        mixed(ordinary, (0.6, plain), (0.4, up(2, 6))),
    ),
    "cocky when ahead": when(
        lambda view: lead(view) > 0,
        style(opening(among(62, 64, 65, 22), truth_or(up(2, 5))), suspicious),
        style(truth_or(least), ordinary),
    ),
}
