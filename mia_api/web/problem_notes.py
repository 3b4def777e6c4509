"""The rare cases of each error code, in Markdown.

The contract repeats a code's description in every operation that can give it. A note appears only
once there, with the code's example, and after the description in /problems.
"""

from mia_api.errors import Code

NOTES: dict[Code, str] = {
    "malformed_json": """\
`params.cause` names the mistake, and `params.received` has the start of the body.

- The server reads every body as JSON, whatever its `Content-Type` is.
- No body, `null` and `[]` all count as `{}`. Inside a body, `[]` is accepted for `{}`, and `{}` \
for `[]`.
- A body can be UTF-8 or UTF-16 with a byte-order mark. Without that mark, the server uses the \
`charset` in `Content-Type`, which can be any that browsers support, such as ISO-8859-2. Without \
either, the body must be UTF-8.
- A body is rejected if it is compressed, or if an object has the same field twice.""",
    "invalid_token": """\
- A token of another game does not get a spectator's view. To watch a game as a spectator, send no \
`Authorization` header.
- If the game is private, a credential that does not belong to it gets `game_not_found` instead.
- A user token that is unknown, revoked or expired gets `invalid_token` even in a private game. So \
do an API key that has been revoked, the previous key after a replacement, and a header without \
a Bearer token.
- A player token or host token also gets this error from operations that cover many games, such as \
`GET /v1/games`, `POST /v1/quick-play` and `GET /v1/feed`.
- Operations that never use a credential ignore the `Authorization` header, so they do not give \
this error. Examples are `/v1/ranking`, `/v1/presets` and `/v1/analysis`.""",
    "forbidden": """\
`params.needed` lists the kinds of credential that are accepted, and `params.sent` is the kind \
that you sent. You also get this error when:

- Your token is for another seat, or your user has no seat in this game.
- Your user token was created without this action in `may`.
- You join a `users_only` game without a user token, or without the API key and an `external_id`.
- You use the host token of a rated game to add a human player. While that game is being played, \
the host token also cannot remove a player or delete the game.
- You change the settings of a quick-play game, or invite a user to a quick-play game or a \
rematch.""",
    "banned": """\
A banned player gets this error from every operation on the game, with a player token or a user \
token. The host gets it when adding a banned user. The ban of a user also applies to the game's \
rematches. A ban cannot be undone.""",
    "removed": """\
`params.reason` is one of:

- `removed`: The host removed you.
- `away`: You sent no request, and had no stream or long poll open, while you waited for a \
quick-play game. Ask for quick play again, with a new `Idempotency-Key`.
- `not_accepted`: The game started before you accepted your invitation.

You get this error with your player token and with your user token, even if the game is private. \
While the lobby is open, you can take a new seat with its join code, but do not send your old \
player token. If the game is not private, you can watch it without a token.

You do not get this error if you left by yourself or your user was erased. The server then treats \
you like anyone else who has no seat. The same happens when the lobby has forgotten you: it \
remembers the last 100 players who were removed, and the last 20 who left.""",
    "game_not_found": """\
- A private game gives this error to everyone except its players, its host and its API key, so \
that nobody else can tell that it exists.
- A player who was banned, or removed from the lobby, gets `banned` or `removed` instead. A user \
token or API key that has stopped working gets `invalid_token`.
- The game may have been deleted: by its host, because its lobby expired, or because the server \
deletes old games.
- When you ask for a rematch, this error can also mean that the rematch has been deleted.""",
    "stale_version": """\
- Events that do not affect play, such as reactions, raise `version` but do not cause this error.
- `params.timed_out` is true if your turn timed out before your move arrived.
- For 5 seconds after your timeout, a move without `expected_version` also gets this error, \
because it was probably meant for the turn that you lost. To move in that time, read the game and \
send its `version` as `expected_version`. After that move, the rule no longer applies.""",
    "avoided": """\
The server checks avoid lists when a user is invited, accepts an invitation, or joins a lobby \
again after leaving it. Only the API key is told who the two users are: `params.external_id` is \
the user of the request, and `params.seat` is the seat of the other user.""",
    "limit_reached": """\
- A game allows 1,000 joins, 1,000 changes of settings, 1,000 extensions and 100 banned users. Its \
host and its API key can add players up to 10,000 joins.
- A seat allows 1,000 reactions and 1,000 token replacements. The API key has its own 1,000 \
replacements for each seat.
- A user can avoid 1,000 other users.
- A review works for a game of up to 20,000 events.""",
    "cursor_expired": """\
A cursor expires after three days. It also expires if the database has lost the items just before \
it, as in a restore from a backup or a failover.""",
    "game_moved": """\
This happens only while you wait in rated quick play. Keep your token, and read the new game from \
its start, because it has its own `version` numbers. The client libraries do this for you.

- The old game is deleted. Its streams end, and the feed gets `game_deleted` with the reason \
`moved`. Its id gives this error for one day, and `game_not_found` after that.
- The new game keeps its own `starts_at`, `metadata` and open dice. The bans of both games apply.
- The API key also gets this error, with a null `seat`. To find a user's new seat, look for their \
`external_id` in the `players` of the new game.
- Everyone else gets `game_not_found`, including players who lost their seat before the move.
- If you repeat your quick-play request with the same `Idempotency-Key`, you get the new game and \
seat. You can also repeat a token replacement. The other stored responses of the old game are \
deleted.""",
    "validation_failed": """\
Each item of `errors` has a `pointer` into the body or the name of a `parameter`. Its `params` \
have the `field`, the `rule` that was broken, and any `min`, `max` or `choices`.

The server checks the format of a request first, then your credential, and then the state of the \
game. A rejected request changes nothing.

These are rejected:

- An unknown field or parameter, or a value of the wrong type, such as `"53"` for 53.
- A body field that is sent in the query, or a query parameter that is sent in the body. The error \
says where it belongs.
- A query parameter, other than `external_id`, that is empty, `null`, `None` or `undefined`. Leave \
it out instead.
- An `external_id` of that kind, in any request that would give the user a token, a seat or a \
profile. Otherwise everyone whose id your code failed to find would become one user.
- An `external_id` in the query with a `+` that is not escaped. Write `%2B` for a plus and `%20` \
for a space.
- A name with no visible character.

These are accepted:

- `null` for an optional body field, which is the same as leaving the field out.
- In the query: `True` or `1` for `true`, `30.0` for `30`, and `PLAYING` or `GameStatus.playing` \
for `playing`.
- The query parameter `_`, which some libraries add to bypass caches. It is ignored.
- A name with spaces around it, or with Unicode direction controls. They are removed.""",
    "idempotency_key_reused": """\
Use a new key for each request, and the same key only for retries of that request. You also get \
this error if the first response had tokens in it and your API key has been replaced since then. \
Only the API key that sent the first request can get those tokens again.""",
    "rate_limited": """\
`params.limited` names the limit:

- `wrong_join_codes`: 30 wrong codes in a minute for each IP address or user, and 3,000 for each \
API key. Past the limit, correct codes are rejected too.
- `new_games`: 6,000 new games, quick-play requests and rematches in a minute for each IP address \
or user. Requests with an API key are not counted.
- `games_per_day`: 100 MB of new games in a day for each IP address. A game counts as at least \
10 KB, and the day ends at midnight UTC. Rematches and new quick-play lobbies count too. Requests \
with an API key or a user token are not counted.
- `joins`: 60 joins of one lobby in an hour for each IP address or user.
- `reactions`: 10 reactions in any 20 seconds for each seat.""",
    "unavailable": """\
The database cannot be reached, or the server is too busy. Your change may have been saved just \
before the failure. If you retry a POST with the same `Idempotency-Key`, it is not applied \
twice. Other methods ignore the key.""",
}
