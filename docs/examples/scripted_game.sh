#!/usr/bin/env bash
# Tests a whole game with curl and jq. The dice are scripted, so it goes the same way every time.
# It works on any server: API=http://localhost:8000 bash scripted_game.sh

set -euo pipefail
API=${1:-${API:?give the URL of the server}}

move() {
  response=$(curl -sS "$GAME/$2" -H "Authorization: Bearer $1" -d "${3:-}")
}

expect() {
  jq -e "$2" <<<"$response" >/dev/null || { echo "FAILED: $1: $response" >&2; exit 1; }
  echo "ok: $1"
}

NEW=$(curl -sS --fail-with-body "$API/v1/games" -d '{
  "players": [{"name": "Ann"}, {"name": "Bob"}], "start": true,
  "test": {"rolls": [21], "lives": [6, 2]}
}') || { echo "FAILED: $NEW" >&2; exit 1; }
GAME=$API/v1/games/$(jq -r .game.id <<<"$NEW")
ANN=$(jq -r '.player_tokens[0].token' <<<"$NEW")
BOB=$(jq -r '.player_tokens[1].token' <<<"$NEW")

move "$BOB" roll
expect "Bob must wait" '.code == "not_your_turn"'

move "$ANN" roll
expect "Ann sees her dice" '.you.roll.dice == [2, 1]'

move "$ANN" claim '{"value": 21}'
move "$BOB" challenge
expect "Challenging a real Mia costs two lives" '.last_result.penalty == 2'
expect "Ann wins" '.status == "finished" and .winner_seats == [1]'
