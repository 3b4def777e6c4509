#!/bin/sh
# Runs a command with a throw-away server at $API: with_test_server.sh npm test

out=$(mktemp)
mia-api serve --temporary --port 0 >"$out" &
server=$!
trap 'kill $server; wait $server; rm "$out"' EXIT
until API=$(sed -n 's/^Serving: *//p' "$out") && [ -n "$API" ]; do
  kill -0 $server || exit 1
  sleep 0.1
done
API=$API "$@"
