"""Every kind of credential is sent to every route of the contract."""

import pytest

from tests.support.api import ok
from tests.support.backend import Backend
from tests.support.contract import operations
from tests.support.routes import BODIES

IN = "let in"
MISSING, INVALID, FORBIDDEN = "missing_token", "invalid_token", "forbidden"
HIDDEN, WRONG_CODE = "game_not_found", "join_code_not_found"

# The seat and the user that a request names are those of `player` and `user`.
_TABLE = """
               watch move host leave rotate own  join create app user key   feed
nobody         in    none none none  none   none in   in     in  none none  none
player         in    in   403  in    in     in   in   bad    bad bad  bad   bad
other_player   in    in   403  403   403    403  in   bad    bad bad  bad   bad
host           in    403  in   in    403    403  in   bad    bad bad  bad   bad
key            in    403  in   in    in     403  in   in     in  in   in    in
user           in    in   403  in    403    in   in   403    in  in   403   in
other_user     in    in   403  403   403    403  in   403    in  403  403   in
seatless_user  in    403  403  403   403    403  in   403    in  403  403   in
foreign_key    bad   bad  bad  bad   bad    bad  bad  in     in  in   in    in
foreign_user   bad   bad  bad  bad   bad    bad  code 403    in  in   403   in
revoked_user   bad   bad  bad  bad   bad    bad  bad  bad    bad bad  bad   bad
"""
_OUTCOMES = {"in": IN, "none": MISSING, "bad": INVALID, "403": FORBIDDEN, "code": WRONG_CODE}
_COLUMNS = {
    "watch": "getGame getSettings listEvents streamGame getStats listRolls",
    "move": "roll reroll claim passCup challenge concede show rematch acceptInvitation react",
    "host": "deleteGame changeSettings startGame addPlayer forceTimeout extendTurn",
    "leave": "removePlayer",
    "rotate": "rotateToken",
    "own": "listOwnRolls getReview",
    "join": "joinGame previewInvitation",
    "create": "createGame",
    "app": "listGames quickPlay",
    "user": "getUser exportUser listUserTokens revokeUserToken getLadder",
    "feed": "readFeed streamFeed",
    "key": "createUserToken revokeAllTokens setProfile mergeUsers eraseUser listWebhooks "
    "resendWebhook deleteLadder",
}


def expected_of(operation):
    [column] = (name for name, ids in _COLUMNS.items() if operation["operationId"] in ids.split())
    heading, *rows = map(str.split, _TABLE.strip().splitlines())
    return {caller: _OUTCOMES[cells[heading.index(column)]] for caller, *cells in rows}


ROUTES = [
    pytest.param(*each, id=each[2]["operationId"]) for each in operations() if each[2]["security"]
]


class Scene:
    """A lobby of Ann, Bob and a free seat, and everyone who might call on it."""

    def __init__(self, ours, theirs, visibility):
        self.table = table = ours.create(
            "ann", "bob", start=False, joinable=True, visibility=visibility
        )
        self.join_code = table.view(1)["join_code"]
        revoked = ours.sign_in("ann")
        ok(ours.api.request("DELETE", "/v1/user/tokens/current", token=revoked))
        users = [ours.sign_in(user) for user in ("ann", "bob", "cy")]
        of_the_game = map(table.token, (1, 2, "host"))
        self.tokens = [
            None,
            *of_the_game,
            ours.key,
            *users,
            theirs.key,
            theirs.sign_in("ann"),
            revoked,
        ]

    def send(self, method, path, token):
        url = path.format(
            id=self.table.id,
            seat=1,
            code=self.join_code,
            token_id="ut_none",
            webhook_id="msg_none",
            name="main",
        )
        body = (
            {"code": self.join_code, "name": "Di"}
            if path == "/v1/join"
            else BODIES.get(path.rpartition("/")[2])
        )
        params = {"external_id": "ann"} if path.startswith(("/v1/user", "/v1/ladders")) else {}
        if path.endswith("/stream"):
            method = "HEAD"  # or it would not end
        response = self.table.api.request(method, url, body, token=token, params=params)
        if response.is_error and method == "HEAD":
            response = self.table.api.get(url, token)
        assert response.status_code < 500
        refusal = response.is_error and response.json()["code"]
        return refusal if refusal in (MISSING, INVALID, FORBIDDEN, HIDDEN, WRONG_CODE) else IN


@pytest.mark.parametrize(("method", "path", "operation"), ROUTES)
def test_a_route_lets_in_exactly_whom_it_should(api, method, path, operation):
    ours, theirs = Backend(api), Backend(api)
    for visibility in ("unlisted", "private") if "{id}" in path else ("private",):
        scene, got, wanted = None, {}, expected_of(operation)
        if visibility == "private" and "{id}" in path:
            wanted |= dict.fromkeys(
                ["nobody", "seatless_user", "foreign_key", "foreign_user"], HIDDEN
            )
        for place, caller in enumerate(wanted):
            scene = scene or Scene(ours, theirs, visibility)
            got[caller] = scene.send(method, path, scene.tokens[place])
            if got[caller] == IN and (method == "DELETE" or path.endswith(("start", "token"))):
                scene = None
        assert got == wanted
