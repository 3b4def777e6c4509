"""What the host sees of who is there. The host's requests are no sign of anybody."""

AWAY = {"away_seconds": 600}
NOTICED = 6  # seconds after a player's last sign: 5, and 1 for other workers' notes to arrive


def away(table, who="host"):
    return [player["away"] for player in table.view(who)["players"]]


def comings_and_goings(table):
    return [
        (event["type"].removeprefix("player_"), event["data"]["seat"])
        for event in table.events()
        if event["type"] in ("player_away", "player_back")
    ]
