#!/usr/bin/env bash
# Installs Starmaze outside the checkout, as a user would, and checks that it serves everything.
#   scripts/check-install.sh [tarball] [git]     both by default; git installs the last commit
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT

fail() { echo "check-install: $*" >&2; exit 1; }

# expect TEXT CURL-ARGUMENTS…: prints the response, which must be a success that holds TEXT.
expect() {
  local response
  response=$(curl -fsS "${@:2}") || fail "curl ${*:2} failed"
  [[ $response == *"$1"* ]] || fail "no '$1' in the response to ${*:2}"
  echo "$response"
}

field() { node -p "JSON.parse(require('fs').readFileSync(0)).$1"; }

# Uses each entry point as a project would: from TypeScript, and from Jest with no configuration.
check_entry_points() {
  cp "$checkout/scripts/use-entry-points.mts" "$checkout/examples/front-end/maze.test.cjs" .
  "$checkout/node_modules/.bin/tsc" --strict --module nodenext --target es2023 use-entry-points.mts
  node use-entry-points.mjs
  NODE_PATH="$checkout/node_modules" "$checkout/node_modules/.bin/jest"
  [ -f node_modules/starmaze/clients/python/src/starmaze/py.typed ] || fail 'no Python package'
}

check() {
  local source=$1 package=$2 url= script token maze galaxy
  mkdir "$scratch/$source" && cd "$scratch/$source"
  echo '{"private": true, "allowScripts": {"sqlite3": true, "@scarf/scarf": false}}' >package.json
  npm install --loglevel=error "$package"

  local starmaze=node_modules/.bin/starmaze
  [ "$($starmaze --version)" = "$(field version <"$checkout/package.json")" ] || fail 'wrong --version'
  [[ $($starmaze --help) == *'Usage: starmaze'* ]] || fail 'no --help'

  check_entry_points

  env -u DATABASE_URL $starmaze --host 127.0.0.1 --port 0 >log 2>&1 &
  server=$!
  for _ in $(seq 300); do
    url=$(sed -n 's/.* running at //p' log)
    [ -z "$url" ] || break
    sleep 0.2
  done
  [ -n "$url" ] || fail "the server did not start: $(cat log)"

  script=$(expect '<script' "$url/" | grep -o 'assets/[^"]*\.js' | sed -n 1p)
  expect '/v1/' "$url/$script" >/dev/null
  expect swagger-ui "$url/docs" >/dev/null
  expect SwaggerUIBundle "$url/docs/swagger-ui-bundle.js" >/dev/null
  curl -fsS "$url/openapi.yaml" | cmp - node_modules/starmaze/openapi.yaml

  token=$(expect token "$url/v1/players" -d '{"name":"Ada"}' | field token)
  local me=(-H "Authorization: Bearer $token")
  maze=$(expect playing "${me[@]}" "$url/v1/maze-games" -d '{}' | field id)
  expect '"moveCount":1' "${me[@]}" "$url/v1/maze-games/$maze/moves" -d '{"move":"pass"}' >/dev/null
  galaxy=$(expect playing "${me[@]}" "$url/v1/galaxies" -d '{"clock":{"mode":"lockstep"}}' | field id)
  expect '"cycle":50' "${me[@]}" "$url/v1/galaxies/$galaxy/advance" -d '{"cycles":50}' >/dev/null
  expect hash "${me[@]}" "$url/v1/galaxies/$galaxy/export" >save.json
  expect '"cycle":50' "${me[@]}" "$url/v1/galaxies/import" --data-binary @save.json >/dev/null

  [ -f node_modules/starmaze/examples/bots/maze_starter.py ] || fail 'no starter bot to copy'
  XDG_CONFIG_HOME=$PWD $starmaze arena maze example:strong --server "$url" --seeds 1 --max-moves 20 \
    --json >standings.json 2>arena.log || fail "the arena failed: $(cat arena.log)"
  [ "$(field 'items[0].forfeits' <standings.json)" = 0 ] || fail "a bot failed: $(cat arena.log)"

  kill "$server" && wait "$server"
  server=
  [ -f data/starmaze.db ] || fail 'the data is not in the working folder'
  [ ! -e node_modules/starmaze/data ] || fail 'there is data inside the package'
  echo "Installed from the $source, Starmaze serves both games, the web client and Swagger UI, and its entry points work."
}

[ $# -gt 0 ] || set -- tarball git
for source in "$@"; do
  case $source in
    tarball)
      (cd "$checkout" && npm pack --loglevel=error --pack-destination "$scratch" >/dev/null)
      check tarball "$scratch"/starmaze-*.tgz
      ;;
    git) check repository "git+file://$checkout" ;;
    *) fail "unknown source '$source'; there are tarball and git" ;;
  esac
done
