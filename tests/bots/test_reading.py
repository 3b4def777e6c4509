"""What `hard` makes of what it sees."""

import json

import pytest

from mia_api.analysis.advice import Position, advise
from mia_api.analysis.standings import Standing
from mia_api.bots import hard
from mia_api.bots.hard.habits import PRECISION, STRANGER
from mia_api.bots.hard.observer import Observer
from mia_api.bots.mix import CHALLENGE
from mia_api.rules.events import Claim, Claimed, Result, Rolled, RoundEnded, TimedOut
from mia_api.rules.settings import Settings
from mia_api.rules.state import Player
from mia_api.rules.values import MIA, Roll
from tests.bots.positions import answering, chances, claiming
from tests.support.database import sql

CLASSIC = Settings()
any_table = pytest.mark.parametrize("seats", [2, 4])


def lifted(claim, roll):
    """Seat 2 opens, and `hard` in seat 1 challenges."""
    loser = 1 if roll in CLASSIC.ranking.at_least(claim) else 2
    result = Result(1, "challenge", Claim(2, claim, "roll"), 1, Roll(roll), (loser,), 1)
    return [Rolled(2), Claimed(2, claim), RoundEnded(result)]


def answered(claim, *, challenged):
    """`hard` opens truthfully, and seat 2 answers."""
    if challenged:
        result = Result(1, "challenge", Claim(1, claim, "roll"), 2, Roll(claim), (2,), 1)
        return [Rolled(1), Claimed(1, claim), RoundEnded(result)]
    return [Rolled(1), Claimed(1, claim), Rolled(2), RoundEnded(Result(1, "void", None))]


def log_of(table):
    """The moves of a classic game, rebuilt from what the API tells of them."""

    def rebuild(result):
        claim, roll = Claim(**result["claim"]), result["roll"] and Roll(result["roll"]["value"])
        del result["loser_seat"]
        losers = tuple(result["loser_seats"])
        return RoundEnded(Result(**result | {"claim": claim, "roll": roll, "loser_seats": losers}))

    makers = {"rolled": Rolled, "claimed": Claimed, "round_ended": rebuild}
    return [makers[e["type"]](**e["data"]) for e in table.events() if e["type"] in makers]


def reads_after(events):
    players = Player(1, "Me", "hard"), Player(2, "Other")
    return Observer(Settings(scoring="points"), players, {}).catch_up(events)


def doubt(claim, events, seats=2):
    mix = hard.strategy(answering(CLASSIC, claim, seats=seats), reads_after(events))
    return chances(mix).get(CHALLENGE, 0)


HONEST = [event for value in (41, 65, 32, 22, 51, 64) for event in lifted(value, value)]
LYING = [event for value in (65, 22, 64, 11) for event in lifted(value, 41)]


def test_one_who_has_no_credit_gets_perfect_play():
    spent = {2: STRANGER._replace(credit=0)}
    for view, position in (
        (claiming(CLASSIC, 32, over=43), Position(CLASSIC, Standing((6, 6)), 43, roll=32)),
        (answering(CLASSIC, 63, penalties=4), Position(CLASSIC, Standing((2, 6)), claim=63)),
    ):
        assert chances(hard.strategy(view, spent)) == pytest.approx(
            advise(position).moves, abs=1e-6
        )


@any_table
def test_a_liar_is_challenged_and_an_honest_player_believed(seats):
    assert doubt(63, HONEST, seats) < 0.1
    assert doubt(63, LYING, seats) > 0.9


def test_trust_is_lost_faster_than_it_was_won():
    assert doubt(65, HONEST * 10 + LYING) > 0.5


def test_an_honest_players_mia_is_believed_but_not_again_and_again():
    conceded = Result(1, "concede", Claim(2, MIA, "roll"), loser_seats=(1,), penalty=1)
    assert doubt(MIA, HONEST) < 0.2
    assert doubt(MIA, HONEST + [Rolled(2), Claimed(2, MIA), RoundEnded(conceded)] * 4) > 0.9


@any_table
def test_it_bluffs_high_at_the_timid_and_low_at_the_suspicious(seats):
    def bluff_after(challenged):
        seen = [
            event for value in (54, 65, 61, 63) for event in answered(value, challenged=challenged)
        ]
        reads = {2: reads_after(seen)[2]._replace(credit=PRECISION)}
        mix = hard.strategy(claiming(CLASSIC, 32, over=43, seats=seats), reads)
        return max(mix, key=mix.get).value

    assert bluff_after(challenged=False) in CLASSIC.ranking.at_least(62)
    assert bluff_after(challenged=True) == 51


def test_a_lifted_cup_that_shows_a_needless_risk_earns_credit():
    def credit_after(roll):
        players = Player(1, "Me", "hard"), Player(2, "Other")
        padder = Observer(CLASSIC, players, {}).catch_up(lifted(63, 41) + lifted(61, 32))[2]
        reader = Observer(CLASSIC, players, {2: padder._replace(credit=PRECISION // 2)})
        return reader.catch_up(lifted(62, roll))[2].credit

    assert credit_after(roll=41) > credit_after(roll=62)


def test_the_clocks_claim_says_nothing_of_the_player():
    assert reads_after(lifted(65, 41))[2].claiming != STRANGER.claiming
    assert reads_after([TimedOut(2), *lifted(65, 41)])[2].claiming == STRANGER.claiming


def test_a_hosted_game_keeps_all_that_hard_has_read_from_request_to_request(api):
    table = api.create([{"name": "Ann"}, {"bot": "hard"}], test={"seed": 1})
    in_one_go = Observer(CLASSIC, [Player(1, "Ann"), Player(2, "Bot", "hard")], {})
    credits = set()
    while (game := table.view(1))["status"] == "playing":
        [(state,)] = sql(api.database_url, "SELECT room FROM games WHERE id = :id", id=table.id)
        stored = json.loads(state).get("reads", {})
        reads = in_one_go.catch_up(log_of(table))
        assert stored == json.loads(json.dumps(reads))
        credits.add(reads.get(1, STRANGER).credit)
        action = game["you"]["actions"][0]
        table.post(1, action, **({"value": game["you"]["claims"][0]} if action == "claim" else {}))
    assert len(credits) > 5


def test_stored_beliefs_keep_their_length():
    assert (len(STRANGER.claiming), len(STRANGER.doubting)) == (14, 22)


def test_a_game_remembers_its_reads_in_a_row_that_does_not_grow(own_api):
    api = own_api()
    players, settings = [{"name": "Ann"}, {"bot": "hard"}], {"scoring": "points", "rounds": 60}
    table = api.create(players, settings=settings, test={"seed": 1})
    beliefs, sizes = [], []
    while (game := table.view(1))["status"] == "playing":
        table.post(1, "roll" if "roll" in game["you"]["actions"] else "challenge")
        if claims := table.view(1)["you"]["claims"]:
            table.post(1, "claim", value=claims[0])
        [(state,)] = sql(api.database_url, "SELECT room FROM games")
        beliefs += [
            read[0] for seat, read in json.loads(state).get("reads", {}).items() if seat == "1"
        ]
        sizes.append(len(state))
    assert max(beliefs[0]) < 0.8 * PRECISION < max(beliefs[-1])
    assert max(sizes) < sizes[5] + 300


def test_a_test_game_repeats_itself_whichever_server_has_each_move(own_api):
    def log(*servers):
        table = servers[0].create([{"name": "Ann"}, {"bot": "hard"}], test={"seed": 3})
        while (game := table.view(1))["status"] == "playing":
            table.api, you = servers[game["version"] % len(servers)], game["you"]
            action = you["actions"][0]
            table.post(1, action, **({"value": you["claims"][0]} if action == "claim" else {}))
        return [(event["type"], event["data"]) for event in table.events()]

    one, other = own_api(), own_api()
    assert log(one) == log(one, other)
