"""The requests and answers of /v1/user, and a game's statistics."""

from marshmallow import fields

from mia_api.web.schemas.answer_fields import Float, Integer, List, Nested, Open, String
from mia_api.web.schemas.answers import Event, Game
from mia_api.web.schemas.fields import ExternalId, Text
from mia_api.web.schemas.url_fields import CursorInUrl, Query, WholeInUrl


class UserQuery(Query):
    external_id = Text(1, 255, "The user. A key must give it, and a user token leaves it out.")


class SignInQuery(Query):
    external_id = ExternalId("The user, whom the key must name.")


class ExportQuery(UserQuery):
    limit = WholeInUrl(1, 10, "The most games to return.", load_default=10)
    cursor = CursorInUrl("g")


class UserToken(Open):
    id = String("For signing this device out. It is no secret.")
    token = String("Shown only this once.")


class Stats(Open):
    """What anyone at the table could have counted. Moves that the clock made are left out."""

    claims = Integer("Claims and passes.")
    lowest_raises = Integer("Those that followed a claim, as low as was legal.")
    mia_claims = Integer("Those that were Mia.")
    claims_lifted = Integer("Those that were challenged.")
    bluffs_caught = Integer("Those of the lifted ones that were false.")
    claims_faced = Integer("Others' claims that they answered.")
    challenges = Integer("Those that they challenged.")
    challenges_won = Integer("Those of the challenged ones that were false.")
    concessions = Integer("Those that they conceded.")
    seconds_before_truth = Float(
        "The mean time from the latest roll or reroll to the claim, over lifted claims that "
        "were true, without passes. Null if there were none, and for a bot.",
        null=True,
    )
    seconds_before_bluff = Float("The same for false ones.", null=True)


class PlayerStats(Stats):
    seat = Integer("The player.")


class GameStats(Open):
    players = List(fields.Nested(PlayerStats), "In seat order.")


class User(Open):
    external_id = String("The key's own id for them.")
    games = Integer("Finished games that are still stored and are not tests.")
    wins = Integer("Those that they won, alone or not.")
    stats = Nested(Stats, "Over those games.")


class ExportedGame(Open):
    game = Nested(Game, "Null for a lobby that they left.", null=True)
    events = List(fields.Nested(Event), "The whole log, or only their joining and leaving.")


class ExportPage(Open):
    games = List(fields.Nested(ExportedGame), "Newest first.")
    next_cursor = String("Null on the last page.", null=True)
