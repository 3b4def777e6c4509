"""Playing, and what a host can do to a turn."""

from uuid import uuid4

from tests.bench.client import expect
from tests.bench.game import Game
from tests.bench.operations.case import case
from tests.bench.operations.inputs import TABLES, new_game

ROLL, CLAIM, MIA = ("roll", None), ("claim", {"value": 43}), ("claim", {"value": 21})

# The moves from the start of a game, of which the last is timed, and the event that it logs.
MOVES = {
    "roll": ([ROLL], "rolled"),
    "reroll": ([ROLL, ("reroll", None)], "rerolled"),
    "claim": ([ROLL, CLAIM], "claimed"),
    "passCup": ([ROLL, CLAIM, ("pass", {"value": 54})], "passed"),
    "challenge": ([ROLL, CLAIM, ("challenge", None)], "round_ended"),
    "concede": ([ROLL, MIA, ("concede", None)], "round_ended"),
    "show": ([ROLL, ("show", None)], "round_ended"),
    "react": ([("reactions", {"reaction": "hello"})], "reacted"),
}
EVERY_MOVE_ALLOWED = {
    "settings": {"preset": "maexchen", "show_mia": "next_player", "reactions": True},
    "test": {"rolls": [21]},
}


def _add_move(name, moves, event):
    @case(name, *TABLES)
    async def move(trial):
        *earlier, (action, body) = moves
        for _ in trial:
            game = await new_game(trial, **EVERY_MOVE_ALLOWED)
            for each in earlier:
                await game.act(trial.api, *each)
            await trial.request("POST", f"{game.path}/{action}", game.tokens[game.turn_seat], body)
            await _expect_event(trial, game, event)


for name, (moves, event) in MOVES.items():
    _add_move(name, moves, event)


@case("roll: with an Idempotency-Key", *TABLES)
async def roll_once(trial):
    for _ in trial:
        game = await new_game(trial)
        await trial.request("POST", f"{game.path}/roll", game.tokens[1], None, _new_retry_header())
        await _expect_event(trial, game, "rolled")


@case("roll: repeated", *TABLES)
async def roll_again(trial):
    game = await new_game(trial)
    request = "POST", f"{game.path}/roll", game.tokens[1], None, _new_retry_header()
    await trial.api.request(*request)
    for _ in trial:
        await trial.request(*request, commits=False)
        expect(trial.api.header("Idempotent-Replayed"), "true")


@case("roll: scripted dice", "1 roll", "1,000 rolls")
async def roll_from_a_script(trial):
    for _ in trial:
        game = await Game.create(trial.api, test={"rolls": [53] * trial.pick(1, 1000)})
        state = await trial.request("POST", f"{game.path}/roll", game.tokens[1])
        expect(state["you"]["roll"]["value"], 53)


@case("claim: bots play on", "1 hard bot", "19 hard bots")
async def claim_before_bots(trial):
    players = [{"name": "Ann"}, *[{"bot": "hard"}] * trial.pick(1, 19)]
    for _ in trial:
        game = await Game.create(trial.api, players=players, settings={}, test={"seed": 7})
        await game.act(trial.api, *ROLL)
        state = await trial.request("POST", f"{game.path}/claim", game.tokens[1], {"value": 43})
        expect(state["round"]["turn_seat"], 1)


@case("extendTurn", *TABLES)
async def extend_turn(trial):
    game = await new_game(trial, settings={"turn_seconds": 3600})
    for _ in trial:
        await trial.request("POST", f"{game.path}/extend", trial.key, {"seconds": 1})
        await _expect_event(trial, game, "deadline_extended")


@case("forceTimeout", *TABLES)
async def force_timeout(trial):
    for _ in trial:
        game = await new_game(trial, test={})
        await trial.request("POST", f"{game.path}/timeout", trial.key)
        await _expect_event(trial, game, "timed_out")


def _new_retry_header():
    return f"Idempotency-Key: {uuid4()}\r\n"


async def _expect_event(trial, game, wanted):
    """It must be among those that are new to `game`."""
    page = await trial.api.get(f"{game.path}/events?after={game.version}", trial.key)
    types = [each["type"] for each in page["events"]]
    expect(wanted if wanted in types else types, wanted)
    game.version += len(types)
