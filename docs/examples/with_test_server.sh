#!/bin/sh
# Runs a command with a throw-away server at $API, and its key in $KEY: with_test_server.sh npm test
# If $WEBHOOK is set, webhooks go there, and the command gets their secret in $SECRET.

folder=$(mktemp -d) && mkfifo "$folder/out" || exit 1
mia-api serve --temporary --test-routes --port 0 --key test ${WEBHOOK:+--webhook "$WEBHOOK"} \
  >"$folder/out" 2>"$folder/log" &
server=$!

finish() {
  status=$?
  kill $server 2>/dev/null
  wait $server
  [ $status = 0 ] || cat "$folder/log" >&2
  rm -r "$folder"
}
trap finish EXIT
trap 'exit 1' INT TERM

while read -r label value || exit 1; do
  case $label in
    Key:) export KEY="$value" ;;
    Secret:) export SECRET="$value" ;;
    Serving:) export API="$value" && break ;;
  esac
done <"$folder/out"
"$@"
