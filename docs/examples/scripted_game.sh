#!/usr/bin/env bash
# Tests a whole game with curl and jq. The dice are scripted, so it goes the same way every time.
#
# With a server running:
#
#     bash scripted_game.sh http://127.0.0.1:8000

set -euo pipefail
url=${1:?give the URL of the server}

# move TOKEN ACTION [BODY] keeps the answer in $answer.
move() {
  answer=$(curl -sS "$game/$2" -H "Authorization: Bearer $1" -d "${3:-}")
}

# expect SENTENCE FILTER stops unless jq finds the filter true of that answer.
expect() {
  if jq -e "$2" <<<"$answer" >/dev/null; then
    echo "ok: $1"
  else
    echo "FAILED: $1: $answer" >&2
    exit 1
  fi
}

answer=$(curl -sS "$url/v1/games" -d '{
  "players": [{"name": "Ann"}, {"name": "Bob"}],
  "test": {"rolls": [42, 21], "lives": [6, 2]},
  "start": true
}')
expect "Ann opens, and Bob is near the end" '.game.round.turn_seat == 1 and .game.players[1].lives == 2'
game=$url/v1/games/$(jq -r .game.id <<<"$answer")
ann=$(jq -r '.player_tokens[0].token' <<<"$answer")
bob=$(jq -r '.player_tokens[1].token' <<<"$answer")

move "$bob" roll
expect "Bob must wait" '.code == "not_your_turn"'

move "$ann" roll
expect "Ann sees her dice" '.you.roll.dice == [4, 2]'

move "$ann" claim '{"value": 65}'
expect "She may lie" '.round.claim.value == 65'

move "$bob" challenge
expect "A lie that is found costs a life" '.last_result.roll.value == 42 and .players[0].lives == 5'

move "$ann" roll
move "$ann" claim '{"value": 21}'
move "$bob" challenge
expect "Doubting a real Mia costs two" '.last_result.loser_seat == 2 and .last_result.penalty == 2'
expect "Ann wins" '.status == "finished" and .winner_seats == [1]'
