#!/usr/bin/env bash
# Tests a timeout without waiting for it: sh with_test_server.sh bash timeout.sh

set -euo pipefail

call() {
  response=$(curl -sS --fail-with-body "$API$1" "${@:2}") || { echo "FAILED: $1: $response" >&2; exit 1; }
}

call /v1/games -d '{
  "players": [{"name": "Ann"}, {"name": "Bob"}], "start": true, "settings": {"turn_seconds": 60}
}'
ID=$(jq -r .game.id <<<"$response")

call /v1/test/clock -d '{"advance_seconds": 60}'
call "/v1/games/$ID"
jq -e '.players[0].timeouts == 1 and .round.turn_seat == 2' <<<"$response" >/dev/null ||
  { echo "FAILED: Ann should have timed out: $response" >&2; exit 1; }
echo "ok: Ann has timed out"
