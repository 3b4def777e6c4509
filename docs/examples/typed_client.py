"""Plays a game against a bot, with a Python client generated from the contract.

With a server running, in this folder:

    pip install openapi-python-client
    openapi-python-client generate --path ../../openapi/openapi.json --meta none \
        --output-path mia_generated
    python typed_client.py http://127.0.0.1:8000
"""

import sys
from typing import TypeVar

from mia_generated import AuthenticatedClient, Client
from mia_generated.api.games import create_game
from mia_generated.api.moves import challenge, claim, roll
from mia_generated.api.watching import get_game
from mia_generated.models import (
    BotLevel,
    ClaimRequest,
    Game,
    NewGame,
    NewPlayer,
    PresetName,
    Problem,
    SettingsChange,
)

T = TypeVar("T")


def ok(response: T | Problem | None) -> T:
    if isinstance(response, Problem):
        sys.exit(f"{response.code}: {response.detail}")
    assert response is not None, "a status that the contract does not list"
    return response


def move(game: Game, me: AuthenticatedClient) -> Game:
    """Doubt every pair and Mia. Tell the truth when it is enough, or else the smallest lie."""
    you, standing = game.you, game.round_ and game.round_.claim
    assert you, "a player's token always gets `you`"

    if "claim" in you.actions:
        value = you.roll.value if you.roll and you.roll.value in you.claims else you.claims[0]
        print(f"Ann claims {value}.")
        return ok(claim.sync(game.id, client=me, body=ClaimRequest(value)))
    if standing and standing.value in (11, 22, 33, 44, 55, 66, 21):
        print(f"Ann doubts {standing.value}.")
        return ok(challenge.sync(game.id, client=me))
    return ok(roll.sync(game.id, client=me))


def play(url: str) -> None:
    new_game = NewGame(
        players=[NewPlayer(name="Ann"), NewPlayer(bot=BotLevel.NORMAL)],
        settings=SettingsChange(preset=PresetName.QUICK),
        start=True,
    )
    # The generator asks for a token wherever one is allowed, but this needs none.
    created = ok(create_game.sync(client=Client(url), body=new_game))  # type: ignore[arg-type]
    ann = AuthenticatedClient(url, token=created.player_tokens[0].token)

    # The bot replies within each request, so it is always Ann's turn.
    game = ok(get_game.sync(created.game.id, client=ann))
    while game.status == "playing":
        game = move(game, ann)

    winner = next(player for player in game.players if player.seat in game.winner_seats)
    print(f"{winner.name} wins game {game.id}.")


if __name__ == "__main__":
    play(sys.argv[1])
