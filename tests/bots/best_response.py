"""The exact best response to a strategy, over whole games. It shares nothing with the solver."""

from collections import defaultdict
from functools import cache

from mia_api.analysis.advice import Position
from mia_api.analysis.standings import Standing
from mia_api.rules.values import MIA, VALUES, ways


class BestResponse:
    """`strategy` takes a Position, and gives each move's probability."""

    def __init__(self, settings, strategy):
        self._settings, self._strategy = settings, cache(strategy)
        self._round = cache(self._round)

    def win_chance(self):
        """When each opens half of the games."""
        lives = self._settings.lives
        return sum(self._round(lives, lives)[who, None] for who in ("we", "they")) / 2

    def _round(self, ours, theirs):
        """Our chance, by who is about to roll and against what."""
        chances = defaultdict(float)
        for to_beat in (*reversed(self._settings.ranking.values), None):
            claims, before = self._claims(to_beat), None
            # With equal claims the two depend on each other, and settle from below.
            while claims and before != (before := round(chances["we", to_beat], 11)):
                chances["they", to_beat] = self._they_roll(ours, theirs, to_beat, chances)
                chances["we", to_beat] = self._we_roll(ours, theirs, to_beat, chances)
        return chances

    def _claims(self, to_beat):
        ranking = self._settings.ranking
        if to_beat is None:
            return ranking.values
        return (ranking.at_least if self._settings.equal_claims else ranking.above)(to_beat)

    def _we_lose(self, ours, theirs, cost):
        return self._round(ours - cost, theirs)["we", None] if ours > cost else 0

    def _they_lose(self, ours, theirs, cost):
        return self._round(ours, theirs - cost)["they", None] if theirs > cost else 1

    def _costs(self, claim):
        """Of challenging it when it is true, and of being caught with it."""
        rules = self._settings
        return (rules.mia_challenger_loses, rules.mia_liar_loses) if claim == MIA else (1, 1)

    def _truth(self, claim, rolls):
        """The chance that dice which are one of these bear the claim out."""
        enough = self._settings.ranking.at_least(claim)
        return sum(ways(roll) for roll in rolls if roll in enough) / sum(map(ways, rolls))

    def _we_roll(self, ours, theirs, to_beat, chances):
        def worth(claim, rolls):
            kind = "reroll" if len(rolls) > 1 else "roll"
            position = Position(
                self._settings, Standing((theirs, ours)), to_beat, None, claim, kind
            )
            truth, (if_true, if_false) = self._truth(claim, rolls), self._costs(claim)
            after = {
                "challenge": truth * self._they_lose(ours, theirs, if_true)
                + (1 - truth) * self._we_lose(ours, theirs, if_false),
                "concede": self._they_lose(ours, theirs, 1),
                "roll": chances["they", claim],
            }
            return sum(p * after[move.action] for move, p in self._strategy(position).items())

        claims = self._claims(to_beat)
        blind = max(worth(claim, VALUES) for claim in claims) if self._settings.blind_reroll else 0
        return sum(
            ways(roll) / 36 * max(blind, *(worth(claim, [roll]) for claim in claims))
            for roll in VALUES
        )

    def _they_roll(self, ours, theirs, to_beat, chances):
        heard, true = defaultdict(float), defaultdict(float)
        for roll in VALUES:
            position = Position(self._settings, Standing((theirs, ours)), to_beat, roll)
            for move, p in self._strategy(position).items():
                under_the_cup = VALUES if move.action == "reroll" else [roll]
                heard[move] += ways(roll) / 36 * p
                true[move] += ways(roll) / 36 * p * self._truth(move.value, under_the_cup)

        total = 0
        for move, chance in heard.items():
            if_true, if_false = self._costs(move.value)
            answers = [
                true[move] * self._we_lose(ours, theirs, if_true)
                + (chance - true[move]) * self._they_lose(ours, theirs, if_false)
            ]
            if self._claims(move.value):
                answers.append(chance * chances["we", move.value])
            if move.value == MIA and self._settings.allow_concede:
                answers.append(chance * self._we_lose(ours, theirs, 1))
            total += max(answers)
        return total
