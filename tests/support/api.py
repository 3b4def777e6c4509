"""A client for tests. It checks every response against the contract."""

import json
from contextlib import contextmanager

import httpx
from httpx_sse import connect_sse

from tests.support.contract import check_response, check_schema

NAMES = ("Ann", "Bob", "Cy", "Di", "Eve", "Fay")


def bearer(token):
    return {} if token is None else {"Authorization": f"Bearer {token}"}


def ok(response):
    """The body of a response that must have succeeded."""
    assert response.is_success, response.text
    return response.json() if response.content else None


def code(response):
    """The code of a response that must have been refused."""
    assert response.is_error, response.text
    return response.json()["code"]


class Api:
    def __init__(self, url="http://mia.test", app=None, check=check_response):
        # A new connection for each request, so that they spread over the workers.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        transport = httpx.WSGITransport(app) if app else httpx.HTTPTransport(False, limits=limits)
        self.http = httpx.Client(base_url=url, transport=transport, timeout=70, trust_env=False)
        self.app = app
        self._check = check

    def request(self, method, path, body=None, *, token=None, key=None, headers=None, **options):
        """`key` is an idempotency key. `content` goes on to httpx."""
        if params := options.pop("params", None):  # httpx would write a space as +.
            path += "?" + str(httpx.QueryParams(params)).replace("+", "%20")
        headers = bearer(token) | ({"Idempotency-Key": key} if key else {}) | (headers or {})
        response = self.http.request(method, path, json=body, headers=headers, **options)
        self._check(response)
        return response

    def get(self, path, token=None, **params):
        return self.request("GET", path, token=token, params=params)

    def post(self, path, body=None, **options):
        return self.request("POST", path, body, **options)

    def create(self, players=2, *, rolls=None, api_key=None, **body):
        """A game, started unless `start=False`. With `rolls` it is a test game."""
        if isinstance(players, int):
            players = [{"name": name} for name in NAMES[:players]]
        body = {"players": players, "start": True} | body
        if rolls is not None:
            body["test"] = {"rolls": rolls}
        return Table(self, ok(self.post("/v1/games", body, token=api_key)))


class Table:
    """A game and its tokens. `who` is a seat, "host", a raw credential, or None for nobody."""

    def __init__(self, api, created):
        self.api = api
        self.created = created
        self.id = created["game"]["id"]
        self.path = f"/v1/games/{self.id}"
        self.tokens = {each["seat"]: each["token"] for each in created["player_tokens"]}
        self.tokens["host"] = created["host_token"]

    def token(self, who):
        return self.tokens.get(who, who)

    @classmethod
    def of_seat(cls, api, taken):
        """From the answer to a join, a quick play or a rematch."""
        return cls(api, {"game": taken["game"], "player_tokens": [taken], "host_token": None})

    def request(self, who, method, route="", body=None, **options):
        path = f"{self.path}/{route}" if route else self.path
        return self.api.request(method, path, body, token=self.token(who), **options)

    def get(self, who=None, route="", **params):
        return self.request(who, "GET", route, params=params)

    def post(self, who, route, key=None, **body):
        return self.request(who, "POST", route, body or None, key=key)

    def remove(self, who, seat, **params):
        return self.request(who, "DELETE", f"players/{seat}", params=params)

    def view(self, who=None):
        return ok(self.get(who))

    def events(self):
        found = []
        while True:
            page = ok(self.get("host", "events", after=len(found), limit=500))
            found += page["events"]
            if not page["has_more"]:
                return found

    def types(self, after=0):
        return [event["type"] for event in self.events()[after:]]

    def own_rolls(self, seat, who=None):
        """The values that a seat has rolled, as it or `who` is told."""
        page = ok(self.get(who or seat, f"players/{seat}/rolls", limit=500))
        return [each["roll"]["value"] for each in page["rolls"]]

    def claims(self, seat, value):
        """Roll and claim."""
        ok(self.post(seat, "roll"))
        return ok(self.post(seat, "claim", value=value))

    def shows(self, seat):
        """Roll and show."""
        ok(self.post(seat, "roll"))
        return ok(self.post(seat, "show"))

    def step(self):
        """One move by whoever's turn it is: challenge if they can, or else claim the least."""
        seat = self.view("host")["round"]["turn_seat"]
        you = self.view(seat)["you"]
        if "claim" in you["actions"]:
            return ok(self.post(seat, "claim", value=you["claims"][0]))
        return ok(self.post(seat, "challenge" if "challenge" in you["actions"] else "roll"))

    def play_out(self):
        while (game := self.step())["status"] != "finished":
            pass
        return game

    @contextmanager
    def stream(self, who=None, headers=None, **params):
        """Yields an iterator of ("event" or "game", data), read by a public SSE client."""
        headers = bearer(self.token(who)) | (headers or {})
        path = f"{self.path}/stream"
        with connect_sse(self.api.http, "GET", path, headers=headers, params=params) as source:
            assert source.response.status_code == 200, source.response.read()
            yield _messages(source)


def _messages(source):
    for message in source.iter_sse():
        if not message.data:
            continue  # httpx-sse reports a comment after an id as an empty message
        data = json.loads(message.data)
        check_schema({"event": "Event", "game": "Game"}[message.event], data)
        assert message.id == str(data["version" if message.event == "game" else "seq"])
        yield message.event, data
