"""A backend with a ladder, for tests."""

from collections import Counter

from mia_api.db.writes import Commit
from mia_api.ladders import store
from mia_api.ladders.model import Skill
from tests.support.api import Table, ok
from tests.support.backend import Backend, person
from tests.support.database import opened, sql


class Club(Backend):
    def rated(self, *users, **body):
        return self.create(*users, **{"ladder": "main"} | body)

    def played(self, *users, **body):
        """A rated game in which they are placed in this order."""
        return self.finished(*users, **{"ladder": "main"} | body)

    def give_ratings(self, ladder="main", games=20, **ratings):
        """Store entries as if the users had played their way to these ratings."""
        writes = []
        for user, rating in ratings.items():
            new = store.Entry.new(user)
            entry = new._replace(skill=Skill(rating), games=games)
            id = store.LadderId(self.name, ladder)
            writes += store.write_game(id, new, entry, user.upper(), self.api.clock.now())
        with opened(self.api.database_url, shared=True) as database:
            database.commit(Commit(writes, {}))

    def page(self, ladder="main", token=None, **params):
        return ok(self.api.get(f"/v1/ladders/{ladder}", token or self.key, **params))

    def entries(self, ladder="main"):
        """Each user's entry, the best first."""
        page = self.page(ladder, limit=100)
        assert page["next_cursor"] is None
        return {each["external_id"]: each for each in page["entries"]}

    def games(self, ladder="main"):
        return {user: entry["games"] for user, entry in self.entries(ladder).items()}

    def delete(self, ladder="main", **params):
        return self.api.request("DELETE", f"/v1/ladders/{ladder}", token=self.key, params=params)

    def ask(self, user, key=None, api=None, **body):
        body = person(user) | {"ladder": "main"} | body
        return (api or self.api).post("/v1/quick-play", body, token=self.key, key=key)

    def queue(self, user, **body):
        """The table that rated quick play gives them. Their token is its "own"."""
        taken = ok(self.ask(user, **body))
        table = Table.of_seat(self.api, taken)
        table.seat = taken["seat"]
        table.tokens |= {"own": taken["token"], "host": self.key}
        return table

    def tables(self):
        """Who sits at each of the key's games, oldest first."""
        page = ok(self.api.get("/v1/games", self.key, limit=100))
        games = reversed(page["games"])
        return [[each["external_id"] or "bot" for each in game["players"]] for game in games]


def assert_counts_are_right(database_url):
    entries = sql(database_url, "SELECT owner, ladder, rating FROM ladder_entries")
    counts = sql(database_url, "SELECT owner, ladder, rating, entries FROM ladder_counts")
    assert {tuple(row[:3]): row[3] for row in counts} == Counter(map(tuple, entries))


def of_players(game, field):
    return [player[field] for player in game["players"]]
