"""A game of four people who make the same five moves in every round."""

from dataclasses import dataclass
from uuid import uuid4

from tests.bench.client import Stream

SCRIPT = [
    ("roll", {}),
    ("claim", {"value": 43}),
    ("roll", {}),
    ("claim", {"value": 54}),
    ("challenge", {}),
]
SEATS = (1, 2, 3, 4)
MOST_ROUNDS = 200


@dataclass
class Game:
    id: str
    tokens: dict
    version: int
    turn_seat: int | None
    host_token: str | None = None
    moves_made: int = 0
    turn_began_at: int = 0  # a version

    @classmethod
    async def create(cls, connection, key=None, rounds=MOST_ROUNDS, away_seconds=0, **options):
        body = {
            "players": [{"name": f"Player {seat}"} for seat in SEATS],
            "settings": {"scoring": "points", "rounds": rounds},  # so that nobody goes out
            "start": True,
        }
        if away_seconds:  # The baseline does not know it.
            body["settings"]["away_seconds"] = away_seconds
        answer = await connection.post("/v1/games", key, body | options)
        tokens = {each["seat"]: each["token"] for each in answer["player_tokens"]}
        game = answer["game"]
        return cls(game["id"], tokens, game["version"], _turn_seat(game), answer["host_token"])

    @classmethod
    async def of_users(cls, connection, key):
        """A key's game, of four new users, who play with their user tokens."""
        users = {seat: uuid4().hex for seat in SEATS}
        players = [{"name": f"Player {seat}", "external_id": id} for seat, id in users.items()]
        game = await cls.create(connection, key, players=players)
        for seat, id in users.items():
            device = await connection.post(f"/v1/user/tokens?external_id={id}", key)
            game.tokens[seat] = device["token"]
        return game

    @property
    def path(self):
        return f"/v1/games/{self.id}"

    async def move(self, connection, retry_safe=False):
        action, body = SCRIPT[self.moves_made % len(SCRIPT)]
        headers = ""
        if retry_safe:
            body = body | {"expected_version": self.version}
            headers = f"Idempotency-Key: {uuid4()}\r\n"
        await self.act(connection, action, body, headers)
        self.moves_made += 1
        if action != "roll":
            self.turn_began_at = self.version

    async def act(self, connection, action, body=None, headers=""):
        """Any move, for the player whose turn it is."""
        path = f"{self.path}/{action}"
        game = await connection.post(path, self.tokens[self.turn_seat], body, headers)
        self.version, self.turn_seat = game["version"], _turn_seat(game)

    async def play(self, connection, moves):
        for _ in range(moves):
            await self.move(connection)

    async def open_streams(self, port):
        """One for each player."""
        streams = []
        for token in self.tokens.values():
            streams.append(await Stream.to(port))
            await streams[-1].follow(f"{self.path}/stream", token, self.version)
        return streams


def _turn_seat(game):
    return game["round"] and game["round"]["turn_seat"]
