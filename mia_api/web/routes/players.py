from typing import Any

from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import Answer
from mia_api.errors import Code
from mia_api.games.actions import asides, leaving, quick_play, rematch, seats
from mia_api.games.room import NewPlayer
from mia_api.rules.events import Reaction
from mia_api.web.blueprint import GAME, GAME_IN_ANSWER, SEAT, Blueprint, InPath
from mia_api.web.schemas import answers, requests

blueprint = Blueprint("Players", "Join a game, leave it, and manage its players.")


_CODE = InPath(
    "code", "The game's `join_code`.", {"type": "string"}, "K7QM-2XPD", problems=("not_found",)
)
_WRONG_CODE: list[Code] = [
    "missing_token",
    "forbidden",
    "banned",
    "join_code_not_found",
    "rate_limited",
]


@blueprint.get("/v1/join/<code>", endpoint="previewInvitation", parameters=[_CODE])
@blueprint.arguments(requests.InvitationQuery, location="query", as_kwargs=True)
@blueprint.response(200, answers.Invitation)
@blueprint.problems(*_WRONG_CODE)
@blueprint.allow(callers.WATCHERS)
def preview(call: Call, code: str, **user: Any) -> Json:
    """Look at a lobby before joining it

    Returns the players, the settings and the number of free seats of the lobby that has this join
    code. You do not take a seat.

    Anyone who has the code can do this, even if the game is `users_only`. A wrong code counts
    toward the same rate limit as a wrong code in `POST /v1/join`.
    """
    return seats.preview(call, code, **user)


@blueprint.post("/v1/join", endpoint="joinGame")
@blueprint.arguments(requests.JoinRequest, as_kwargs=True)
@blueprint.response(201, answers.TakenSeat)
@blueprint.problems(
    *_WRONG_CODE, "game_full", "already_seated", "avoided", "open_dice_required", "limit_reached"
)
@blueprint.location(GAME_IN_ANSWER)
@blueprint.allow(callers.WATCHERS)
def join(call: Call, **fields: Any) -> Answer:
    """Join a game by its code

    Takes a seat in the lobby that has this join code, and returns your player `token`. You need no
    credential. Only you get the token, so no other player can see your dice, even with the host
    token. If the game belongs to an API key, that key can get a token for any seat.

    - With a user token, you can join only the games of the API key that created the token. The
      `token` in the response is that same user token.
    - A backend can join for a user by sending its API key and an `external_id`. Wrong codes then
      count toward the rate limit of that user.
    - If the game is `users_only`, you get `forbidden` unless you send a user token, or the API key
      and an `external_id`.
    - If the game has open dice, send `"open_dice": true` to agree that your rolls are shown after
      the game.
    - An invited user who joins accepts the invitation, and keeps the seat and its name. If the API
      key joins for them, it gets a new `token`, and the token from the invitation stops working.
    - Joining by code ignores avoid lists, unless the user is invited or has left this lobby before.
    - One IP address or user can join the same lobby 60 times in an hour.
    """
    return seats.join(call, **fields)


@blueprint.post("/v1/quick-play", endpoint="quickPlay")
@blueprint.arguments(requests.QuickPlayRequest, as_kwargs=True)
@blueprint.response(201, answers.TakenSeat)
@blueprint.problems("missing_token", "forbidden", "already_seated", "limit_reached", "rate_limited")
@blueprint.location(GAME_IN_ANSWER)
@blueprint.allow(callers.NOBODY_KEY_OR_USER)
def play_with_strangers(call: Call, **fields: Any) -> Answer:
    """Find a game (quick play)

    Finds you a game with other players who sent the same options, and returns your player `token`.
    You join the game that has waited longest. If none is waiting, the server creates one. The game
    starts when it is full. If it is not full at `starts_at`, bots take the free seats.

    The game is private, its settings cannot be changed, and it has no host token. To cancel, leave
    with `DELETE /v1/games/{id}/players/{seat}`.

    - You meet only players who come through the same API key as you. Without a credential, you meet
      others who have none.
    - The response shows the game as the player sees it, even if you send an API key. The key is the
      host of the game.
    - A user is never matched with someone whom they avoid or who avoids them, or put into a game
      that has banned them.
    - A user who is already waiting in a game with the same options gets `already_seated`, with that
      game's id in `params.game_id`. If their first request started a game, a second request creates
      another. To make a double tap harmless, send the same `Idempotency-Key` with both.
    - If the game starts just before you cancel, you leave it as a `no_show`, which is not a loss.
      To keep your seat in that case, cancel with `if_status=lobby`.
    - With the setting `away_seconds`, a waiting player who is away loses the seat, and then gets
      the error `removed`.
    - When all players have left a lobby, nobody else is put into it. It is deleted a day later.

    **Rated games.** With an API key and a `ladder`, you meet only players whose ratings are within
    `rating_range` of yours. The range of a game grows by `range_per_second` while it waits.

    - If several games are in range, you join the closest. A game's distance is the largest
      difference between your rating and a seated player's.
    - Players meet only if they sent the same `rating_range` and `range_per_second`. A waiting user
      who changes only these and asks again gets `already_seated`.
    - The server combines two lobbies when the range of the older one covers all their
      players. The players of the newer game move to the older game. Requests to the newer game then
      get the error `game_moved`, which has the new `game_id` and `seat`.
    - Two games are not combined if there are too few seats, if a player of one avoids a player of
      the other, or if one has banned a player of the other. If two waiting users stop avoiding
      each other, matching them can take 10 seconds. If the lobby has waited longer than that, it
      can take as long again.
    """
    return quick_play.join_queue(call, **fields)


@blueprint.post("/v1/games/<id>/players", endpoint="addPlayer", parameters=[GAME])
@blueprint.arguments(requests.NewPlayer, as_kwargs=True)
@blueprint.response(201, answers.AddedPlayer)
@blueprint.problems("wrong_status", "game_full", "already_seated", "avoided", "limit_reached")
@blueprint.location(GAME_IN_ANSWER)
@blueprint.allow(callers.HOSTS)
def add(call: Call, id: str, **player: Any) -> Answer:
    """Add a player or a bot

    Adds a human player or a bot to the lobby. Only the host can do this. For a human player, the
    response has their player `token`, which you pass on to them.

    - To invite a user, send the API key, an `external_id` and `"invited": true`. The user's feed
      and the key's feed get `player_invited`, and the game appears in the user's list of games. See
      "Accept an invitation".
    - You cannot invite a user to a rematch or to a quick-play game.
    - You get `avoided` if the invited user avoids a user who is seated or invited, or is avoided by
      one. Avoid lists are not checked when you add a player without an invitation.
    - The host can add any player to a `users_only` game. In a rated game, only the API key can add
      a human player, and the player needs an `external_id`.
    """
    return seats.add_player(call, id, NewPlayer(**player))


@blueprint.post("/v1/games/<id>/accept", endpoint="acceptInvitation", parameters=[GAME])
@blueprint.response(200, answers.Game)
@blueprint.problems("avoided")
@blueprint.allow(callers.PLAYERS)
def accept(call: Call, id: str) -> Answer:
    """Accept an invitation

    Accepts your invitation to this game, which sets your `invited` in `players` to false. To
    decline, leave with `DELETE /v1/games/{id}/players/{seat}`.

    - An invitation holds its seat until you accept or decline, and `start_when_full` waits for
      that.
    - You can also accept by joining with the game's join code.
    - If the host has started the game without you, you get the error `removed` with the reason
      `not_accepted`.
    - Avoid lists are checked again. If you get `avoided`, you are still invited.
    - If you have a seat and no open invitation, the request succeeds and changes nothing.
    """
    return seats.accept(call, id)


@blueprint.post("/v1/games/<id>/reactions", endpoint="react", parameters=[GAME])
@blueprint.arguments(requests.ReactionRequest, as_kwargs=True)
@blueprint.response(200, answers.Game)
@blueprint.problems("reactions_off", "limit_reached", "rate_limited")
@blueprint.allow(callers.PLAYERS)
def react(call: Call, id: str, reaction: Reaction) -> Answer:
    """Send a reaction

    Sends a reaction, such as `doubt` or `good_game`. Everyone who follows the game gets it as a
    `reacted` event. The game must have the setting `reactions`. The list of reactions is fixed, and
    your app chooses a text or a picture for each.

    - You can react at any time, even when you are out or the game has finished.
    - A reaction raises the game's `version`, but it never causes `stale_version` for a move.
    - Each seat can send 10 reactions in any 20 seconds, and 1,000 in one game.
    - Streams end when the game finishes. To receive later reactions, long poll
      `GET /v1/games/{id}/events`.
    """
    return asides.react(call, id, reaction)


@blueprint.delete(
    "/v1/games/<id>/players/<seat:seat>", endpoint="removePlayer", parameters=[GAME, SEAT]
)
@blueprint.arguments(requests.LeaveQuery, location="query", as_kwargs=True)
@blueprint.response(204)
@blueprint.problems("player_not_found", "wrong_status", "limit_reached")
@blueprint.allow(callers.SEAT_OR_HOST)
def remove(call: Call, id: str, seat: int, **options: Any) -> None:
    """Leave, or remove a player

    A player calls this to leave the game, and the host calls it to remove a player. The host can
    add `ban=true` to keep the player out. It is safe to repeat the request. The effect depends on
    the game's `status`:

    - `lobby`: The player loses the seat, and their player token stops working. If the host removed
      them, they get the error `removed` from then on. They can join again by code.
    - `playing`: The player is out, but can still read the game. If it was their turn, or they
      made the current claim, the round ends with no loser. A claim that lost its dice in a reverse
      does not count. In quick play, a player who leaves before their first move is a `no_show`,
      which is not a loss. In a rated game, the host token cannot remove a player, but the API key
      can.
    - `finished`, or the player is already out: No result changes. A rematch will not wait for this
      player.

    **Bans.** `ban=true` logs `player_banned` and replaces the lobby's join code. It also works on a
    player who has already left. The banned player gets the error `banned` from every operation on
    this game, with a player token or a user token. You cannot undo a ban. If the player is a user
    of an API key:

    - The game becomes `users_only`, so they cannot join again by leaving out their token.
    - The game disappears from their list of games, and their feed gets nothing about it after their
      `player_left`. It stays in their record and their export.
    - They are also banned from the game's rematches, and lose their seat in the lobby of a rematch.
      To ban a player who has not joined the rematch yet, ban them in the old game. If the rematch
      has already started, ban them there separately.
    - The ban ends if the user is erased.

    A ban does not stop anyone from watching a game that is not private, because that needs no
    token. A banned player who is not a user can join again if they learn the new join code, and a
    public game shows its code to everyone. To prevent that, create the game with an API key and
    `users_only`.
    """
    leaving.leave(call, id, seat, **options)


@blueprint.post(
    "/v1/games/<id>/players/<seat:seat>/token", endpoint="rotateToken", parameters=[GAME, SEAT]
)
@blueprint.response(200, answers.PlayerToken)
@blueprint.problems("player_not_found", "limit_reached")
@blueprint.allow(callers.SEAT_OR_KEY, needs_uuid_key=True)
def rotate_token(call: Call, id: str, seat: int) -> Answer:
    """Replace a player's token

    Revokes the player token of this seat and returns a new one. The player or the game's API key
    can do this. Streams and long polls that use the old token get no more updates. The game logs
    `token_replaced`.

    - To be able to retry after a lost response, send a random UUID as `Idempotency-Key`. The old
      token can repeat this one request until the new token is first used to change something.
    - If the API key replaces the token, the old token cannot repeat anything.
    - User tokens are not affected, and a user token cannot call this operation.
    """
    return seats.rotate_token(call, id, seat)


@blueprint.post("/v1/games/<id>/rematch", endpoint="rematch", parameters=[GAME])
@blueprint.response(201, answers.TakenSeat)
@blueprint.problems(
    "rematch_off",
    "wrong_status",
    "already_seated",
    "game_full",
    "limit_reached",
    "rate_limited",
)
@blueprint.location(GAME_IN_ANSWER)
@blueprint.allow(callers.PLAYERS)
def ask_for_rematch(call: Call, id: str) -> Answer:
    """Play again

    Asks to play again with the same players, after the game has finished. The first player who asks
    creates the new game. Each player who asks gets their old seat number in it and a new `token`.
    The rematch starts when all human players have asked, if it then has at least two players. To
    decline, leave the old game. If you have already asked, leave the new game.

    - The old game gets a `rematch_id`, and the new game has `rematch_of`.
    - The new game has the same settings, visibility, `metadata`, `labels`, host token, API key,
      `users_only` and bans. It keeps the dice script of a test game, or open dice with a new seed.
      It also keeps the bots that were not removed.
    - The new game has no join code, no `ladder` and no `start_when_full`. Its `lobby_seconds` start
      again. The rematch of a quick-play game has a `starts_at`, when bots take the free seats.
    - When you ask with a user token, the `token` in the response is that same user token.
    - If you ask twice, you get `already_seated`. To be able to get your token again after a lost
      response, send an `Idempotency-Key`.
    - The streams of the old game have ended. A long poll on the old game shows who leaves, and its
      `rematch_id`. After you have asked, follow the new game to see who joins.
    - The rematch does not wait for players who left or were removed, from the old game or from the
      new lobby. They can still join it until it starts, unless they are banned.
    - The host can start the rematch early. Players who ask after that get `wrong_status`.
    - If the rematch was deleted or has expired, you get `game_not_found`. You cannot create a
      second one.
    - If the game was created with `"rematch": false`, you get `rematch_off`.
    """
    return rematch.ask(call, id)
