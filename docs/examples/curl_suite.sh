#!/usr/bin/env bash
# Tests what an app's backend relies on, with curl and jq, and never waits for a clock.
#
# With mia-api installed, it starts all that it needs:
#
#     bash curl_suite.sh

set -euo pipefail
folder=$(mktemp -d)
mkfifo "$folder/receiver" "$folder/server"
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -r "$folder"' EXIT

python3 "$(dirname "$0")/flaky_receiver.py" >"$folder/receiver" &
read -r receiver <"$folder/receiver"

mia-api serve --temporary --test-routes --port 0 \
  --key app --webhook "$receiver" --events game_finished >"$folder/server" 2>"$folder/log" &
while read -r label value || { cat "$folder/log" >&2; exit 1; }; do
  case $label in
    Key:) KEY=$value ;;
    Serving:) API=$value && break ;;
  esac
done <"$folder/server"

# call METHOD PATH TOKEN [BODY] keeps the response in $response, and stops if it is an error.
call() {
  response=$(curl -sS --fail-with-body -X "$1" "$API$2" ${3:+-H "Authorization: Bearer $3"} -d "${4:-}") ||
    { echo "FAILED: $1 $2: $response" >&2; exit 1; }
}

# expect SENTENCE FILTER stops unless jq finds the filter true of that response.
expect() {
  jq -e "$2" <<<"$response" >/dev/null || { echo "FAILED: $1: $response" >&2; exit 1; }
  echo "ok: $1"
}

advance() {
  call POST /v1/test/clock "" "{\"advance_seconds\": $1}"
}

call POST "/v1/user/tokens?external_id=ann" "$KEY"
ANN=$(jq -r .token <<<"$response")
call POST "/v1/user/tokens?external_id=bob" "$KEY"
BOB=$(jq -r .token <<<"$response")

table='"bots_after_seconds": 600, "settings": {"lives": 1, "turn_seconds": 600, "first_player": "first_seat"}'
call POST /v1/quick-play "$ANN" "{\"name\": \"Ann\", $table}"
expect "Ann waits for an opponent" '.game.status == "lobby"'
call POST /v1/quick-play "$BOB" "{\"name\": \"Bob\", $table}"
expect "Bob is seated with her" '.game.status == "playing" and .seat == 2'
path=/v1/games/$(jq -r .game.id <<<"$response")

call PUT /v1/test/dice "" '{"rolls": [42]}'
call POST "$path/roll" "$ANN"
expect "Ann gets the dice that were set" '.you.roll.value == 42'
call POST "$path/claim" "$ANN" '{"value": 65}'

advance 600
call GET "$path" "$BOB"
expect "Bob's time runs out" '.players[1].timeouts == 1'
expect "The service challenges for him, and finds the bluff" '.winner_seats == [2]'

call GET /v1/user "$BOB"
expect "The win is in Bob's record" '.games == 1 and .wins == 1'

call GET /v1/webhooks "$KEY"
expect "The webhook has failed once" '.webhooks[0] | .attempts == 1 and .last_error == "HTTP 503"'
advance 3600
call GET /v1/webhooks "$KEY"
expect "The retry is delivered" '.webhooks[0] | .attempts == 2 and .status == "delivered"'
