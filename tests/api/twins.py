"""Two games of random play that differ only in rolls that nobody lifts.

Moves come from `you.actions` and other requests from the contract, so both cover what is added
later. Only the owner's seat ever sees dice that differ.
"""

import re
import uuid
from random import Random
from typing import NamedTuple

from mia_api.rules.legal import ACTIONS
from mia_api.rules.values import VALUES
from tests.support.api import ok
from tests.support.backend import person
from tests.support.routes import BODIES, GAME_ROUTES

OWNER = 1
SEATS = (1, 2, 3, 4)
SETTINGS = {"blind_pass": "higher", "blind_reroll": True, "scoring": "points", "rounds": 200}
SETTINGS |= {"turn_seconds": 3600, "remind_seconds": 3500, "reactions": True}
SETTINGS |= {"show_mia": "all_others", "toast_roll": 32, "reverse_roll": 31}
SHOWABLE = (21, 32, 31)
STEPS = 70
OWN_ROUTES = ("rolls", "review")  # under players/{seat}, for that seat alone

# What differs between any two games.
_VARYING = re.compile(
    r"(g|msg|f)_[0-9a-f_]{18,}|mia_[a-z]_\w+|\d{4}-\d\d-\d\dT[\d:.]+Z|\d{20}"
    r'|(?<=_truth":)[\d.]+|(?<=_bluff":)[\d.]+'
)


class Step(NamedTuple):
    who: int | str | None
    method: str
    route: str
    body: dict | None = None


class Plan(NamedTuple):
    steps: list[Step]
    scripts: tuple[list[int], list[int]]
    ways_unlifted: set[str]  # what became of the dice that differ
    blind_twin: list[int]  # It differs from the first script only in blind rerolls.


def steady(text):
    return _VARYING.sub("*", text)


def seen(response):
    headers = {
        k: v
        for k, v in response.headers.items()
        if k not in ("date", "x-request-id", "content-length")
    }
    return steady(f"{response.status_code} {headers} {response.text}")


def new_table(api, rolls, away_seconds=0, **body):
    players = [person(f"user-{seat}") for seat in SEATS]
    settings = SETTINGS | {"away_seconds": away_seconds}
    return api.create(players, rolls=rolls, settings=settings, **body)


def take(table, step):
    """Take the step, and repeat it for the stored answer."""
    key = str(uuid.uuid4())
    responses = [table.request(*step, key=key) for _ in range(2)]
    if step.route.endswith("/token") and responses[0].is_success:
        table.tokens[responses[0].json()["seat"]] = responses[0].json()["token"]
    return responses


def plan(api, seed):
    """Play at random, and see which rolls a twin can have differently."""
    random = Random(seed)
    rolls = random.choices([*VALUES, *SHOWABLE * 3], k=2 * STEPS)
    table, steps = new_table(api, rolls), []

    def do(step):
        steps.append(step)
        take(table, step)

    do(Step("host", "POST", "extend", BODIES["extend"]))
    while len(steps) < STEPS:
        do(_any_request(random) if random.random() < 0.15 else _legal_move(table, random))
    while (round := table.view()["round"])["turn_seat"] != OWNER or not round["rolled"]:
        do(_legal_move(table, random))
    do(Step(OWNER, "POST", "reactions", BODIES["reactions"]))
    do(Step("host", "POST", "timeout"))
    for seat in reversed(SEATS[1:]):
        do(Step(seat, "DELETE", f"players/{seat}"))
    do(Step(OWNER, "POST", "rematch"))

    fates = _unlifted(log := table.events())
    twin = [_opposite(roll, random) if n in fates else roll for n, roll in enumerate(rolls)]
    kinds = enumerate(event["type"] for event in log if "rolled" in event["type"])
    blind = {n for n, kind in kinds if kind == "rerolled"}
    blind_twin = [twin[n] if n in blind else roll for n, roll in enumerate(rolls)]
    assert set(ACTIONS) <= {step.route for step in steps}, "choose a seed that makes every move"
    return Plan(steps, (rolls, twin), set(fates.values()), blind_twin)


def _opposite(roll, random):
    """Of the two rolls, exactly one can be shown."""
    return random.choice([each for each in VALUES if (each in SHOWABLE) != (roll in SHOWABLE)])


def _legal_move(table, random):
    seat = ok(table.get())["round"]["turn_seat"]
    you = table.view(seat)["you"]
    action = random.choice(you["actions"])
    value = you["claims"] and random.choice([*you["claims"][:3], you["claims"][-1]])
    return Step(seat, "POST", action, {"value": value} if action in ("claim", "pass") else None)


def _any_request(random):
    """A write by anyone, allowed or not. Leaving is kept for the end."""
    writes = [each for each in GAME_ROUTES if each[0] not in ("GET", "DELETE")]
    step = Step(random.choice([*SEATS, "host", "host", None]), *random.choice(writes))
    # The owner's show could succeed in one twin alone.
    return _any_request(random) if (step.who, step.route) == (OWNER, "show") else step


def _unlifted(log):
    """For each roll that was never lifted, and that at most the owner saw: what became of it."""
    fates, number, is_private = {}, -1, False
    for event in log:
        ending = event["data"].get("result", {}).get("kind")
        is_private = is_private and event["type"] != "shown"
        if is_private and ending != "challenge" and (ending or "rolled" in event["type"]):
            fates[number] = ending or event["type"]
        if "rolled" in event["type"]:
            number += 1
            is_private = event["type"] == "rerolled" or event["data"]["seat"] == OWNER
        elif ending:
            is_private = False
    return fates
