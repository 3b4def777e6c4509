#!/usr/bin/env bash
# Tests a timeout without waiting for it: sh with_test_server.sh bash timeout.sh

set -euo pipefail

NEW=$(curl -sS --fail-with-body "$API/v1/games" -d '{
  "players": [{"name": "Ann"}, {"name": "Bob"}], "start": true, "settings": {"turn_seconds": 60}
}') || { echo "FAILED: $NEW" >&2; exit 1; }

clock=$(curl -sS --fail-with-body "$API/v1/test/clock" -d '{"advance_seconds": 60}') ||
  { echo "FAILED: $clock" >&2; exit 1; }
game=$(curl -fsS "$API/v1/games/$(jq -r .game.id <<<"$NEW")")
jq -e '.players[0].timeouts == 1 and .round.turn_seat == 2' <<<"$game" >/dev/null ||
  { echo "FAILED: Ann has timed out: $game" >&2; exit 1; }
echo "ok: Ann has timed out"
