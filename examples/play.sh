#!/bin/sh
# Wins one game by asking for hints. Needs curl 7.71+ and jq.
# Usage: play.sh [URL [VARIANT]]
set -eu
url=${1:-http://127.0.0.1:8000}
variant=${2:-classic}
reply=$(mktemp)
trap 'rm -f "$reply"' EXIT

# A proxy cannot reach a server on this machine, and would see the game's id, so skip it for one.
local_host='(([^/:]*\.)?localhost\.?|127(\.[0-9]+)+|0\.0\.0\.0|\[::1?\])'
if printf '%s\n' "$url" | grep -Eiq "^(https?://)?$local_host(:[0-9]+)?(/|\$)"; then
    export no_proxy='*'
fi

# curl retries when a response is lost, and after a 429 or a 503 it waits as Retry-After says.
# Every retry has the same idempotency key, so it makes no second game and counts as no refusal.
post() {
    key=$(od -An -N16 -tx1 /dev/urandom | tr -d ' ')
    curl -sS --retry 8 --retry-all-errors --max-time 30 -H "Idempotency-Key: $key" \
        -o "$reply" -d "$2" "${url%/}$1"
    # A duplicate guess is our own retry after a lost response. Its score is in .previous.
    jq -c 'if .previous then .previous elif .detail then "\(.detail)\n" | halt_error(1) else . end' "$reply"
}

field() {
    printf '%s\n' "$1" | jq -cr "$2"
}

state=$(post /v1/games "$(jq -n --arg variant "$variant" '{$variant}')")
game=/v1/games/$(field "$state" .id)

while [ "$(field "$state" .status)" = playing ]; do
    hint=$(post "$game/hint" '{"strategy": "best", "limit": 0}')
    state=$(post "$game/guesses" "$(field "$hint" '{guess: .suggestion.guess}')")
    field "$state" '"\(.number). \(.guess)  \(.black) black, \(.white) white"'
done
field "$state" '"\(.status) in \(.number)"'
