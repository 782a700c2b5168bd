#!/usr/bin/env bash
# A tour of the API with nothing but bash and curl. It wins a game of each kind.
#
#   bash examples/walkthrough.sh
set -euo pipefail

URL=${STARMAZE_URL:-http://localhost:3000}

say() { printf '\n== %s\n' "$*"; }

# api PATH [CURL OPTIONS]: a GET, or with -d a POST. A refusal is shown, and ends the tour.
api() {
  local body
  body=$(curl -sS --fail-with-body -H "Authorization: Bearer ${token:-}" "$URL/v1$1" "${@:2}") ||
    { echo "$body" >&2 && exit 1; }
  echo "$body"
}

# values NAME: every string or number of that name in the JSON on standard input. first: just one.
values() { grep -oE "\"$1\":(\"[^\"]*\"|[0-9]+)" | cut -d: -f2- | tr -d '"'; }
first() { values "$1" | sed -n 1p; }

say 'Register. The token is all there is to an account.'
token=${STARMAZE_TOKEN:-$(api /players -d '{"name":"Ada"}' | first token)}
api /players/me

say 'Upload a board, and start a maze game on it.'
board=$(api '/boards?name=Tiny' --data-binary @- <<'BOARD' | first id
5
#####
#* *#
# # #
#   #
#####
BOARD
)
maze=/maze-games/$(api /maze-games -d "{\"boardId\":\"$board\"}" | first id)
api "$maze" -H 'Accept: text/plain'

say 'Move left. The request is sent twice, but its key makes it act once.'
for _ in 1 2; do
  api "$maze/moves" -H "Idempotency-Key: first-move-in-$maze" -d '{"move":"left"}' >/dev/null
done
api "$maze" -H 'Accept: text/plain'

say 'Two more moves, in one request, eat the last cookie.'
api "$maze/moves" -d '{"moves":["right","right"]}' >/dev/null
api "$maze" -H 'Accept: text/plain'

say 'Every past moment can be seen again.'
api "$maze?at=2" -H 'Accept: text/plain'

say 'Start a war on a hand-made map, in lock-step: time passes only when we say so.'
galaxy=/galaxies/$(api /galaxies -d @- <<'GALAXY' | first id
{
  "clock": { "mode": "lockstep" },
  "opponent": { "kind": "computer", "level": "easy" },
  "map": { "systems": [
    { "id": "west", "x": 0, "y": 0, "planets": [
      { "id": "home", "name": "Home", "x": 30, "y": 0, "size": 20, "deposits": 18, "capitalOf": "red",
        "buildings": { "mine": 18, "factory": 2 } },
      { "id": "moon", "name": "Moon", "x": 0, "y": 30, "size": 3, "deposits": 3 },
      { "id": "rock", "name": "Rock", "x": 0, "y": -30, "size": 3, "deposits": 1 } ] },
    { "id": "east", "x": 200, "y": 0, "planets": [
      { "id": "lair", "name": "Lair", "x": 170, "y": 0, "size": 20, "deposits": 1, "capitalOf": "blue" },
      { "id": "dust", "name": "Dust", "x": 200, "y": 30, "size": 3, "deposits": 1 },
      { "id": "mist", "name": "Mist", "x": 200, "y": -30, "size": 3, "deposits": 1 } ] } ] }
}
GALAXY
)
echo "$galaxy"

say "Would one marauder beat the militia of the enemy's capital?"
api /battles/simulate -d '{"attacker":{"ships":{"marauder":1}},"defender":{"planetSize":20}}'

say 'Build it, court the moon with aid, and let time run until the ship is ready.'
turn=$(api "$galaxy/orders" -d '{
  "orders": [
    { "type": "build", "planetId": "home", "item": "marauder" },
    { "type": "aid", "planetId": "moon", "materials": 1000 }
  ],
  "advance": 1000,
  "stopOnReport": ["build.completed"]
}')
values text <<<"$turn"

say 'Send it to the capital.'
fleet=$(first fleetId <<<"$turn")
api "$galaxy/orders" -d "{
  \"orders\": [{ \"type\": \"dispatch\", \"fleetId\": \"$fleet\", \"planetId\": \"lair\" }],
  \"advance\": 100
}" | values text

say 'Export the war, and import it: the server replays it from the start to check it.'
winner=$(api "$galaxy/export" | api /galaxies/import --data-binary @- | first winner)
echo "Winner: $winner"
