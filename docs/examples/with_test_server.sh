#!/bin/sh
# Runs a command with a throw-away server at $API, and its key in $KEY: with_test_server.sh npm test

folder=$(mktemp -d) && mkfifo "$folder/out" || exit 1
mia-api serve --temporary --test-routes --port 0 --key test ${WEBHOOK:+--webhook "$WEBHOOK"} >"$folder/out" &
server=$!
trap 'kill $server 2>/dev/null; wait $server; rm -r "$folder"' EXIT
trap 'exit 1' INT TERM
while read -r label value || exit 1; do
  case $label in
    Key:) export KEY="$value" ;;
    Secret:) export SECRET="$value" ;;
    Serving:) export API="$value" && break ;;
  esac
done <"$folder/out"
"$@"
