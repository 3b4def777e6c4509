"""An app's backend, for tests: an API key with users."""

from mia_api.auth import keys
from tests.support.api import ok
from tests.support.database import new_key, opened


class Backend:
    """A user is named by their external_id, and plays under the same name in capitals."""

    def __init__(self, api, webhook=None, events=None):
        self.api = api
        made = new_key(api.database_url, webhook, events)
        self.name, self.key, self.secret = made["name"], made["key"], made["webhook_secret"]

    def create(self, *users, **body):
        """It is unlisted, so that a test can see what a spectator does."""
        body = {"visibility": "unlisted"} | body
        return self.api.create(_as_players(users), api_key=self.key, **body)

    def try_to_create(self, *users, **body):
        return self.api.post("/v1/games", {"players": _as_players(users)} | body, token=self.key)

    def finished(self, *users, **body):
        """A game that the first of them has won, because the others left."""
        table = self.create(*users, **body)
        for seat in range(len(users), 1, -1):
            ok(table.remove(seat, seat))
        return table

    def about(self, user, method, route="", **options):
        params = {"external_id": user} | options.pop("params", {})
        return self.api.request(
            method, f"/v1/user{route}", token=self.key, params=params, **options
        )

    def put(self, user, **profile):
        return ok(self.about(user, "PUT", body=profile))

    def merge(self, guest, into, **options):
        return self.about(into, "POST", "/merge", body={"from": guest}, **options)

    def update(self, **options):
        """As `mia-api keys update` does."""
        return self._command(keys.update, **options)

    def revoke(self):
        return self._command(keys.revoke)

    def _command(self, action, **options):
        with opened(self.api.database_url) as database:
            return action(database, self.api.clock.now(), self.name, **options)

    def sign_in(self, user, **limits):
        return ok(self.about(user, "POST", "/tokens", body=limits or None))["token"]


def _as_players(users):
    return [each if isinstance(each, dict) else person(each) for each in users]


def person(user):
    return {"name": user.upper(), "external_id": user}


def invitee(user):
    return person(user) | {"invited": True}


def listed(api, token, **query):
    """The ids on every page of a listing."""
    page = ok(api.get("/v1/games", token, **query))
    more = page["next_cursor"] and listed(api, token, **query | {"cursor": page["next_cursor"]})
    return [game["id"] for game in page["games"]] + (more or [])


def everything_in_feed(api, token, **query):
    page = ok(api.get("/v1/feed", token, **query))
    more = page["has_more"] and everything_in_feed(api, token, **query | {"after": page["cursor"]})
    return page["items"] + (more or [])
