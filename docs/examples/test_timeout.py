# With mia-api and mia-client installed: pytest test_timeout.py

from mia_client import Client


def test_the_clock_plays_for_a_player_who_is_late(mia_server):
    with Client(mia_server.url, mia_server.key) as app:
        players = [{"name": "Ann"}, {"name": "Bob"}]
        new = app.create_game(players=players, settings={"turn_seconds": 60}, start=True)
        app.set_dice([53])
        app.advance_clock(60)
        bob = app.game(new["game"]["id"], new["player_tokens"][1]["token"])
        assert bob.challenge()["last_result"]["roll"]["value"] == 53
