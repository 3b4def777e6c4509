"""Draws review.png, for `make tables`: the review of a beginner's game against three bots."""

from matplotlib.ticker import PercentFormatter
from mia_client import Client
from mia_client.testing import run_server
from pictures import BLUE, GREY, ORANGE, picture

SEED = 13


def play(mia):
    """Tell the truth where it will do, and doubt only pairs and Mia."""
    players = [{"name": "Ann"}, *[{"bot": "normal"}] * 3]
    new = mia.create_game(players=players, test={"seed": SEED}, start=True)
    game = mia.game(new["game"]["id"], new["player_tokens"][0]["token"])
    for state in game.turns():
        you, claim = state["you"], state["round"]["claim"]
        if "claim" in you["actions"]:
            truth = you["roll"]["value"]
            game.claim(truth if truth in you["claims"] else you["claims"][0])
        elif claim and (claim["value"] % 11 == 0 or claim["value"] == 21):
            game.challenge()
        else:
            game.roll()
    return game.get_review(1)


with run_server() as server, Client(server.url) as mia:
    review = play(mia)

with picture("review.png", height=3.8) as figure:
    axes = figure.subplots()
    graph = {each["seq"]: each["win_chance"] for each in review["chances"]}
    axes.plot(graph.keys(), graph.values(), color=BLUE)
    axes.fill_between(graph.keys(), graph.values(), color=BLUE, alpha=0.08)
    for decision in review["decisions"]:
        if decision["grade"]:
            point = decision["seq"], graph[decision["seq"]]
            axes.plot(*point, "o", color=ORANGE)
            label = f"{decision['reason']}\ncost {decision['cost']:.2f}"
            line = {"arrowstyle": "-", "color": GREY}
            axes.annotate(
                label, point, (0, -56), textcoords="offset points", ha="center", arrowprops=line
            )
    parts = ", ".join(f"{name} {part:+.2f}" for name, part in review["parts"].items())
    axes.set_title(f"From {review['start_chance']:.2f} to {review['result']:.0f}: {parts}")
    axes.set(xlabel="seq", ylabel="win_chance", ylim=(0, 0.8))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
