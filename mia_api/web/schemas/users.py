"""The requests and answers of /v1/user, and a game's statistics."""

from marshmallow import fields

from mia_api.web.schemas.answer_fields import Open, described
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
    id = fields.String(**described("For signing this device out. It is no secret."))
    token = fields.String(**described("Shown only this once."))


class Stats(Open):
    """What anyone at the table could have counted. Moves that the clock made are left out."""

    claims = fields.Integer(**described("Claims and passes."))
    lowest_raises = fields.Integer(**described("Those that followed a claim, as low as was legal."))
    mia_claims = fields.Integer(**described("Those that were Mia."))
    claims_lifted = fields.Integer(**described("Those that were challenged."))
    bluffs_caught = fields.Integer(**described("Those of the lifted ones that were false."))
    claims_faced = fields.Integer(**described("Others' claims that they answered."))
    challenges = fields.Integer(**described("Those that they challenged."))
    challenges_won = fields.Integer(**described("Those of the challenged ones that were false."))
    concessions = fields.Integer(**described("Those that they conceded."))
    seconds_before_truth = fields.Float(
        **described(
            "The mean time from the latest roll or reroll to the claim, over lifted claims that "
            "were true, without passes. Null if there were none, and for a bot.",
            null=True,
        )
    )
    seconds_before_bluff = fields.Float(**described("The same for false ones.", null=True))


class PlayerStats(Stats):
    seat = fields.Integer(**described("The player."))


class GameStats(Open):
    players = fields.List(fields.Nested(PlayerStats), **described("In seat order."))


class User(Open):
    external_id = fields.String(**described("The key's own id for them."))
    games = fields.Integer(**described("Finished games that are still stored and are not tests."))
    wins = fields.Integer(**described("Those that they won, alone or not."))
    stats = fields.Nested(Stats, **described("Over those games."))


class ExportedGame(Open):
    game = fields.Nested(Game, **described("Null for a lobby that they left.", null=True))
    events = fields.List(
        fields.Nested(Event), **described("The whole log, or only their joining and leaving.")
    )


class ExportPage(Open):
    games = fields.List(fields.Nested(ExportedGame), **described("Newest first."))
    next_cursor = fields.String(**described("Null on the last page.", null=True))
