"""The games that a dump holds: one in every state that a release can leave behind."""

from contextlib import suppress
from unittest.mock import patch
from uuid import uuid4

from mia_api.auth import environment_key, keys, tokens
from mia_api.config import Config
from mia_api.core import jobs
from mia_api.rules.values import Roll
from mia_api.users import user_games
from tests.ladders.club import Club
from tests.support.api import Table, ok
from tests.support.backend import invitee, person

ANN = {"name": "Ann"}
SHORT = {"lives": 2}
HOUSE_RULES = {"next_opener": "winner", "game_ends": "first_player_out", "reversed_pairs": True}
PARTY_RULES = {"show_mia": "all_others", "toast_roll": 32, "reverse_roll": 31}
GOLD_POOL = {"labels": {"league": "gold"}, "rematch": False, "bots_after_seconds": 900}
SLOW = {"turn_seconds": 3600, "first_player": "first_seat"}
# Each whole second of waiting adds 1 to a range of 100.
PATIENT = {"range_per_second": 1, "bots_after_seconds": 3600, "settings": SLOW}
VISITOR = {"X-Forwarded-For": "203.0.113.7"}


class EnvironmentClub(Club):
    """A backend whose key comes from MIA_API_KEY."""

    name = "club"

    def __init__(self, api, key):
        self.api, self.key = api, key

    def start_with(self, *api_keys):
        """As the start of a server does."""
        config = Config(api_key=",".join(api_keys), api_key_name=self.name)
        service = self.api.service
        environment_key.apply(service.database, service.clock.now(), environment_key.read(config))

    def show(self):
        """As `mia-api keys list` does."""
        listed = keys.list_keys(self.api.service.database, self.api.clock.now())
        return next(each for each in listed if each["name"] == self.name)


def set_up(backend, club):
    """The tables by name, the requests whose answers are stored for a retry, and other tokens."""
    tables, held = _key_that_leaked(club)
    tables |= _unplayed_games(club)  # This and the next two come early, since time passes in them.
    rated, moved = _rated_games(club)
    present, absent = _people_who_come_and_go(backend)
    plain, retries = _plain_games(backend.api, backend.key)
    tables |= rated | present | plain | _party_games(backend) | _lobbies(backend) | _users(backend)
    tables |= _lost_seats(club) | _rolls_and_limits(club)
    held |= absent | {
        "left": tables["ban"].tokens.pop(3),
        "banned": tables["banned in play"].tokens.pop(3),
        "removed": tables["removals"].tokens.pop(3),
        "not_accepted": tables["removals"].tokens.pop(4),
        "limited": backend.sign_in("lim", may=["join"], expires_in_seconds=3600),
    }
    return tables, retries | {"moved": moved}, held


def look_at_club(club, tables):
    """What the club's key and its players are told, besides the games themselves."""
    club.api.tick("key uses")
    played = ("rated", "rated in play", "own rolls")
    return {
        "key": club.key,
        "listed": club.show(),
        "ladder": club.entries(),
        "rolls": {name: [tables[name].own_rolls(seat) for seat in (1, 2)] for name in played},
    }


def die_at_work(backend, club, tables):
    """Leave what a killed worker does: a player's open stream, and jobs that are not done."""
    presence = backend.api.service.presence
    presence.note(tables["watched"].id, 1, holds=1)
    presence.flush()
    club.played("guest-8", "gil", ladder="side")
    club.played("leaver-9", "gil", ladder="side")
    club.played("gil", "guy", ladder="last-season")
    # This merge has handed its game over, but the feed still has the guest's id.
    with patch.object(user_games, "rewrite_copies", side_effect=_Killed), suppress(_Killed):
        club.merge("guest-8", into="hal")
    with patch.object(jobs, "run"):
        ok(backend.merge("guest-7", into="ida"))
        ok(club.about("leaver-9", "DELETE"))
        ok(club.delete("last-season"))


class _Killed(BaseException):
    pass


def _key_that_leaked(club):
    """After the leak, the operator has begun a rotation, so two keys work and a third must not."""
    club.start_with(leaked := club.key)
    table = club.create("lea", "leo", settings=SHORT)
    old = club.update(new_key=True, revoke_user_tokens=True)["key"]
    club.key = tokens.make_key()
    club.start_with(club.key, old)
    ok(table.get(old))
    held = {"leaked key": leaked, "old key": old, "leaked": table.tokens[1]}
    table.tokens = {"host": club.key}
    return {"leaked": table}, held


def _rated_games(club):
    tables = {
        "rated": club.rated("ann", "bob", settings={"lives": 1}),
        "erased": club.rated("eve", "ann", ladder="side", settings={"lives": 1}),
    }
    for table in tables.values():
        table.play_out()
    ok(club.about("eve", "DELETE"))
    del tables["erased"].tokens[1]
    tables["rated in play"] = club.rated("ann", "bob", settings=SHORT)
    tables["rated in play"].claims(1, 31)

    club.give_ratings("blitz", max=1500, mo=1520)
    asked = PATIENT | {"ladder": "blitz", "rating_range": 0, "range_per_second": 10}
    tables["moved"] = club.queue("max", **asked)
    request = {"path": "/v1/quick-play", "body": person("mo") | asked}
    request |= {"token": club.key, "key": str(uuid4())}
    taken = ok(club.api.post(**request))
    club.api.advance(seconds=15)
    tables["moved"].tokens[2] = taken["token"]

    club.give_ratings("slow", wes=1500, wyn=2000)
    for name, user in (("waiting", "wes"), ("waiting too", "wyn")):
        tables[name] = club.queue(user, ladder="slow", **PATIENT)
    return tables, {"request": request, "answer": taken}


def _unplayed_games(club):
    tables = {"unplayed": club.create("una", "uri", settings=SLOW)}
    club.api.advance(seconds=SLOW["turn_seconds"])
    for name, pair in (("aborted", ("abe", "noa")), ("waited", ("wal", "fil"))):
        tables[name], second = (club.queue(user, ladder=name, **PATIENT) for user in pair)
        tables[name].tokens[2] = second.tokens[2]
    ok(tables["aborted"].remove(2, 2))
    return tables


def _lost_seats(club):
    lobby = {"start": False, "visibility": "private", "settings": SHORT}
    tables = {
        "removals": club.create("ray", "ria", "rob", invitee("roz"), **lobby),
        "banned in play": club.create("bo", "bia", "troll", settings=SHORT),
    }
    tables["removals"].tokens[4] = club.sign_in("roz")
    ok(tables["removals"].remove("host", 3))
    ok(tables["removals"].post("host", "start"))
    ok(tables["banned in play"].remove("host", 3, ban=True))
    return tables


def _rolls_and_limits(club):
    api, blind = club.api, {"preset": "maexchen", "lives": 1}
    rolled = api.create(rolls=[42, 65, 53], settings=blind)
    ok(rolled.post(1, "roll"))
    ok(rolled.post(1, "reroll"))
    ok(rolled.post(1, "claim", value=43))
    rolled.claims(2, 53)
    ok(rolled.post(1, "challenge"))

    visited = Table(api, ok(api.post("/v1/games", {"joinable": True}, headers=VISITOR)))
    join = {"code": visited.view("host")["join_code"], "name": "Vic"}
    ok(api.post("/v1/join", join, headers=VISITOR))
    return {"own rolls": rolled, "visited": visited}


def _plain_games(api, api_key):
    tables = {
        "lobby": api.create([{"name": "Åse 🎲"}], start=False, visibility="public", settings=SHORT),
        "hidden roll": api.create(settings=SHORT),
        "blind": api.create(3, rolls=[31, 65], settings={"preset": "maexchen", "lives": 1}),
        "bots": api.create(
            [ANN, {"bot": "easy"}, {"bot": "normal"}, {"bot": "hard"}], rolls=[], settings=SHORT
        ),
        "script": api.create(test={"rolls": [53, 66], "seed": 7}, settings=SHORT),
        "clock": api.create(settings=SHORT | {"turn_seconds": 600}),
        "overdue": api.create(settings=SHORT | {"turn_seconds": 60}),
        "private": api.create(3, visibility="private", settings={"preset": "party", "rounds": 2}),
        "finished": api.create(settings={"lives": 1}),
        "key": api.create(
            [ANN | {"external_id": "user-1"}, {"name": "Bob", "external_id": "user-2"}],
            api_key=api_key,
            metadata={"room": "O'Malley's"},
            settings=SHORT,
        ),
        "open dice": api.create(open_dice=True, settings=SHORT | HOUSE_RULES),
        "rotated": api.create(settings=SHORT),
    }
    tables["key"].tokens["key"] = api_key
    device = ok(api.post("/v1/user/tokens?external_id=user-1", token=api_key))
    tables["key"].tokens["user"] = device["token"]
    waiting = ok(api.post("/v1/quick-play", {"name": "Ann", "bots_after_seconds": 600}))
    tables["quick"] = table_of(api, waiting["game"]["id"], {"1": waiting["token"]})
    ok(tables["open dice"].post(1, "roll", entropy="c0ffee"))
    retries = {
        "roll": _retriable(tables["hidden roll"], 1, "roll"),
        "rotation": _retriable(tables["rotated"], 1, "players/1/token"),
    }
    tables["rotated"].tokens[1] = retries["rotation"]["answer"]["token"]

    ok(tables["blind"].post(1, "roll"))
    ok(tables["blind"].post(1, "reroll"))
    ok(tables["blind"].post(1, "claim", value=53))
    ok(tables["blind"].post(2, "pass", value=54))
    tables["bots"].claims(1, 31)
    tables["script"].claims(1, 31)
    ok(tables["private"].remove(3, 3))
    tables["finished"].play_out()
    tables["rematch"] = _half_seated_rematch(api, tables["finished"])
    return tables, retries


def _people_who_come_and_go(backend):
    api, turns = backend.api, SHORT | {"turn_seconds": 600}
    tables = {
        "away": api.create(settings=turns | {"away_seconds": 300, "max_timeouts": 1}),
        "clock challenged": api.create(rolls=[31], settings=SHORT),
        "asides": api.create(settings=turns | {"reactions": True}),
        "reminded": backend.create("rex", "roy", settings=turns | {"remind_seconds": 590}),
    }
    api.advance(seconds=45)
    tables["away"].view(2)
    absent = tables["away"].tokens.pop(1)  # A look with this token would bring the player back.
    tables["watched"] = api.create(settings=SHORT | {"away_seconds": 300})
    tables["reminder"] = backend.create("rex", "roy", settings=turns | {"remind_seconds": 300})

    tables["clock challenged"].claims(1, 53)
    ok(tables["clock challenged"].post("host", "timeout"))
    ok(tables["asides"].post(2, "reactions", reaction="hurry"))
    ok(tables["asides"].post("host", "extend", seconds=60))
    return tables, {"absent": absent}


def _party_games(backend):
    api, settings = backend.api, SHORT | PARTY_RULES
    tables = {
        "reversed": api.create(3, rolls=[53, 31, 65], settings=settings),
        "shown": api.create(3, rolls=[32, 21, 21], settings=settings),
        "shown by a user": backend.create("sam", "sue", settings=settings | {"lives": 1}),
    }
    tables["reversed"].claims(1, 53)
    tables["reversed"].shows(2)
    tables["shown"].shows(1)
    tables["shown"].shows(1)
    # A test game would not count in a user's record, so this one gets its Mia in another way.
    with patch.object(Roll, "of_throw", return_value=Roll(21)):
        tables["shown by a user"].shows(1)
    return tables


def _lobbies(backend):
    lobby = {"start": False, "joinable": True, "settings": SHORT}
    pair = {"start_when_full": True, "settings": SHORT | {"max_players": 2}}
    tables = {
        "invitation": backend.create("ivy", invitee("ian"), **lobby | pair),
        "expiring": backend.api.create(1, start=False, lobby_seconds=1800),
        "ban": backend.create("bea", "troll", "lee", {"bot": "easy"}, users_only=True, **lobby),
    }
    ok(tables["ban"].remove("host", 2, ban=True))
    ok(tables["ban"].remove(3, 3))
    ok(tables["ban"].remove("host", 4))
    del tables["ban"].tokens[2]
    return tables


def _users(backend):
    api = backend.api
    tables = {
        "profile": backend.create("pia", "pat", labels={"season": "1"}, rematch=False),
        "guest": backend.create("guest-7", "gus", settings=SHORT),
    }
    backend.put("pia", name="Pía", public_id="p-31", avoid=["troll", "guest-7"])
    backend.put("ida", public_id="p-32")
    asked = GOLD_POOL | {"external_id": "pia", "metadata": {"pool": "7"}}
    waiting = ok(api.post("/v1/quick-play", asked, token=backend.key))
    tables["pool"] = table_of(api, waiting["game"]["id"], {"1": waiting["token"]})
    tables["pool"].tokens["host"] = backend.key
    return tables


def look_at(table):
    """What each holder of a token sees, what a stranger sees, and the log."""
    views = {str(who): table.view(who) for who in table.tokens}
    stranger = table.get()
    views["stranger"] = stranger.json() if stranger.is_success else stranger.status_code
    return {"views": views, "log": ok(table.get(next(iter(table.tokens)), "events"))["events"]}


def table_of(api, game_id, tokens):
    """`tokens` is by seat or role. JSON has made strings of the seats."""
    table = Table(api, {"game": {"id": game_id}, "player_tokens": [], "host_token": None})
    table.tokens = {int(who) if who.isdigit() else who: token for who, token in tokens.items()}
    return table


def _retriable(table, seat, route):
    request = {"path": f"{table.path}/{route}", "token": table.tokens[seat], "key": str(uuid4())}
    return {"request": request, "answer": ok(table.api.post(**request))}


def _half_seated_rematch(api, finished):
    seated = ok(finished.post(1, "rematch"))
    tokens = {"1": seated["token"], "host": finished.tokens["host"]}
    return table_of(api, seated["game"]["id"], tokens)
