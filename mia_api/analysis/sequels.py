"""The rest of a round that is not solved: it is taken to end as it would among equals.

Only what those endings are worth comes from the real standing. So one table serves every position
with the same rules and the same number of players.
"""

import threading
from collections import defaultdict
from functools import lru_cache

from msgspec.structs import replace

from mia_api.analysis.endings import ROLLER, Ending, Endings, paid_by, when_lifted
from mia_api.analysis.stage import Payoffs, Stage
from mia_api.analysis.standings import Standing
from mia_api.analysis.turns import Sequel, Sequels, Turn
from mia_api.bots.solver.round import MIA_RANK, claims_over
from mia_api.loops import yield_to_requests
from mia_api.rules.settings import OF_THE_TABLE, Settings

EQUAL_LIVES, EQUAL_ROUNDS_LEFT = 4, 10
RARE = 0.001  # Endings that are less likely are left out.
SETTLED = 0.005  # A stage is solved again while some ending's chance changes by more.
MOST_REPEATS = 12
_NO_BEARING = {
    name: getattr(Settings(), name) for name in (*OF_THE_TABLE, "lives", "rounds", "blind_pass")
}
_SOLVING = threading.Lock()


def find_sequels(settings: Settings, players: int) -> Sequels:
    return _solve_once(replace(settings, **_NO_BEARING), players)


@lru_cache(maxsize=128)
def _solve_once(rules: Settings, players: int) -> Sequels:
    # However many ask for new rules at once, a move then waits for just one stage at a time.
    with _SOLVING:
        return _solve_back_from_mia(rules, players)


@lru_cache(maxsize=8)  # Those who waited for the lock may all want the same.
def _solve_back_from_mia(rules: Settings, players: int) -> Sequels:
    rounds_left = EQUAL_ROUNDS_LEFT if rules.scoring == "points" else None
    sequels: dict[int, Sequel] = {}
    payoffs: dict[int, Payoffs] = {}
    turn = Turn(rules, Standing((EQUAL_LIVES,) * players, rounds_left), sequels)
    endings: Endings = {paid_by(rules, ROLLER, 1, players): 1}
    sequel = _hand_on(endings, players)
    for lowest in range(MIA_RANK, -1, -1):
        # An equal claim or a reverse leads back to this stage. The last one is a first guess at it.
        leads_back = rules.reverse_roll or lowest in claims_over(rules, lowest)
        sequels[lowest] = sequel
        for _ in range(MOST_REPEATS if leads_back else 1):
            payoffs[lowest] = turn.find_payoffs(lowest)
            before, endings = endings, _find_endings(rules, players, turn, turn.solve(payoffs))
            sequels[lowest] = sequel = _hand_on(endings, players)
            if all(abs(share - before.get(it, 0)) < SETTLED for it, share in endings.items()):
                break
        yield_to_requests()
    return sequels


def _hand_on(endings: Endings, players: int) -> Sequel:
    onwards, backwards = (
        {ending.hand_on(players, direction): share for ending, share in endings.items()}
        for direction in (1, -1)
    )
    return Sequel(onwards, backwards)


def _find_endings(rules: Settings, players: int, turn: Turn, stage: Stage) -> Endings:
    endings = defaultdict[Ending, float](float)

    def add(share: float, more: Endings) -> None:
        for ending, part in more.items():
            endings[ending] += share * part

    def add_claim(claim: int, share: float, truth: float, lifts: float) -> None:
        true, false = when_lifted(rules, claim, players)
        add(share * lifts, {true: truth, false: 1 - truth})
        if lifts < 1:
            add(share * (1 - lifts), turn.answer(claim, stage.payoffs[claim].other_answer))

    for choice, by_roll in stage.made.items():
        share = sum(by_roll)
        if isinstance(choice, int):
            add_claim(choice, share, sum(by_roll[choice:]) / share, stage.lifts[choice])
        elif choice == "show":
            for roll in stage.shows:
                add(by_roll[roll], turn.show(roll, min(stage.payoffs)))
        elif (claim := stage.blind_claim) is not None:
            truth = sum(stage.chances[claim:])
            add_claim(claim, share, truth, stage.payoffs[claim].lifts_at(truth))
    likely = {ending: share for ending, share in endings.items() if share > RARE}
    total = sum(likely.values())
    return {ending: share / total for ending, share in likely.items()}
