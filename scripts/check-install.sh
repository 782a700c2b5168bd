#!/usr/bin/env bash
# Installs Starmaze outside the checkout with the manual's own commands, and plays in every way that
# the package offers. It uses the node and npm on the PATH.
#   scripts/check-install.sh [tarball] [git]     where the package comes from; both by default
set -euo pipefail
shopt -s inherit_errexit

checkout=$(cd "$(dirname "$0")/.." && pwd)
version=$(cd "$checkout" && node -p 'require("./package.json").version')
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT

fail() { echo "check-install: $*" >&2; exit 1; }

# holds TEXT: passes its input on, and fails unless that holds TEXT.
holds() {
  local input
  input=$(cat)
  [[ $input == *"$1"* ]] || fail "expected '$1' in: $input"
  echo "$input"
}
expect() { holds "$1" >/dev/null; }
field() { node -p "JSON.parse(require('fs').readFileSync(0)).$1"; }

# documented PAGE START: prints the page's block of commands that begins with START.
documented() {
  sed -n "/^\`\`\`sh/{n;/^$2/{:line;p;n;/^\`\`\`/!b line;q}}" "$checkout/docs/$1" | holds "$2"
}

run_documented() {
  documented "$@" | sed "s|VERSION|$version|; s|GIT_URL|file://$scratch/repository|" | bash -ex
}

# Installing sqlite3 takes minutes where it cannot download its binary. Offer it the checkout's.
offer_prebuilt_driver() {
  local driver=$checkout/node_modules/sqlite3 name
  name=sqlite3-v$(field version <"$driver/package.json")-napi-v6-$(node -p 'os.platform() + "-" + os.arch()')
  tar -czf "$scratch/$name.tar.gz" -C "$driver" build/Release/node_sqlite3.node
  export npm_config_sqlite3_local_prebuilds=$scratch
}

pack_tarball() {
  (cd "$checkout" && run_documented running.md 'npm pack  ')
  mv "$checkout/starmaze-$version.tgz" .
}

# The repository is made afresh, so that it has the changes that are not yet committed.
pack_git() {
  local git=(git --git-dir "$scratch/repository" --work-tree "$checkout")
  git init --quiet --bare "$scratch/repository"
  "${git[@]}" add --all
  "${git[@]}" -c user.name=check -c user.email=check@example.org commit --quiet --message Check
  run_documented running.md 'npm pack --allow-git'
}

install() {
  "pack_$1"
  run_documented running.md 'npm install --global'
  npm init --yes
  run_documented library.md 'npm pkg set'
}

# await_url LOG SED-SCRIPT: sets `url`, once the script finds it in the log.
await_url() {
  for _ in $(seq 300); do
    url=$(sed -n "$2" "$1")
    [ -z "$url" ] || return 0
    sleep 0.2
  done
  fail "the server did not start: $(cat "$1")"
}

start_server() {
  starmaze >server.log 2>&1 &
  server=$!
  await_url server.log 's/.* running at //p'
}

stop_server() {
  kill "$server" && wait "$server"
  server=
}

get() { curl -fsS "$url$1"; }
post() { curl -fsS "$url$1" -H "Authorization: Bearer $token" --data-binary "${2:-"{}"}"; }

check_pages() {
  local script
  script=$(get / | grep -o 'assets/[^"]*\.js' | sed -n 1p)
  # The tournament pages tell students how to install.
  get "/$script" | expect "$(documented running.md 'npm install --global')"
  get /docs | expect swagger-ui
  get /docs/swagger-ui-bundle.js | expect SwaggerUIBundle
  get /openapi.yaml | cmp - "$package/openapi.yaml"
}

play_over_http() {
  local maze galaxy
  token=$(curl -fsS "$url/v1/players" -d '{"name":"Ada"}' | field token)
  maze=$(post /v1/maze-games | field id)
  post "/v1/maze-games/$maze/moves" '{"move":"pass"}' | expect '"moveCount":1'
  galaxy=$(post /v1/galaxies '{"clock":{"mode":"lockstep"}}' | field id)
  post "/v1/galaxies/$galaxy/advance" '{"cycles":50}' | expect '"cycle":50'
  curl -fsS "$url/v1/galaxies/$galaxy/export" -H "Authorization: Bearer $token" >save.json
  post /v1/galaxies/import @save.json | expect '"cycle":50'
}

play_in_terminal() {
  printf '7 3\n#######\n### **#\n#######\n' >Board.txt
  printf dd | starmaze play Board.txt | expect 'You won'
}

play_in_arena() {
  starmaze arena maze example:strong --seeds 1 --against pack --max-moves 20 --json 2>arena.log |
    holds '"played":1,' | expect '"forfeits":0,' || fail "$(cat arena.log)"
}

# It looks at the game of `play_in_arena`.
replay_and_rerun() {
  starmaze rerun seed0-bot1-pack -- example:strong | expect 'is the same as in the game'
  starmaze replay seed0-bot1-pack --no-open >replay.log 2>&1 &
  server=$!
  await_url replay.log 's/^ *http/http/p'
  curl -fsSL "$url" | expect assets/
  # Unlike a server, it exits with the code of its signal.
  stop_server || true
}

play_with_bot() {
  local setup='{"game":"maze","seeds":1,"opponents":["pack"],"maxMoves":20,"roster":["Bo"]}' id code
  post /v1/tournaments "$setup" >tournament.json
  id=$(field id <tournament.json)
  code=$(field 'entries[0].inviteCode' <tournament.json)
  post "/v1/tournaments/$id/start" >/dev/null
  starmaze bot "$url/#/tournaments/$id?inviteCode=$code" -- \
    python3 "$package/examples/bots/maze_starter.py" >bot.log 2>&1 || fail "$(cat bot.log)"
  curl -fsS "$url/v1/tournaments/$id/standings" -H "Authorization: Bearer $token" |
    holds '"played":1,' | expect '"forfeits":0,'
}

play_in_sim() {
  run_documented library.md echo 2>/dev/null | expect '"move":"left"'
  PYTHONPATH=$package/clients/python/src python3 -c 'import starmaze; starmaze.Maze().play("pass")'
}

call_tool() {
  echo '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"'"$1"'","arguments":'"$2"'}}' |
    starmaze mcp | field 'result.content[0].text'
}

play_through_mcp() {
  local maze
  maze=$(call_tool start_game '{"game":"maze"}' | sed -n 's/^gameId //p')
  call_tool move '{"gameId":"'"$maze"'","move":"pass"}' | expect 'Played: pass'
}

# Uses each entry point as a project would: from TypeScript, and from Jest with no configuration.
play_with_library() {
  cp "$checkout/scripts/use-entry-points.mts" "$checkout/examples/front-end/maze.test.cjs" .
  "$checkout/node_modules/.bin/tsc" --strict --module nodenext --target es2023 use-entry-points.mts
  node use-entry-points.mjs
  NODE_PATH="$checkout/node_modules" "$checkout/node_modules/.bin/jest"
}

# The driver is not built where npm blocks its script, and not installed where it cannot be compiled.
check_without_driver() {
  local driver=$package/node_modules/sqlite3 refusal
  rm -r "$driver/build"
  refusal=$(! starmaze players 2>&1)
  bash -c "${refusal#*build it with: }" >cure.log 2>&1 || fail "$refusal: $(cat cure.log)"
  starmaze players | expect Ada

  mv "$driver" unused-driver
  (! starmaze 2>&1) | expect 'the sqlite3 driver is not installed'
  play_in_arena
  play_with_bot
  play_in_sim
}

check() {
  local folder=$scratch/$1 url token
  local package=$folder/global/lib/node_modules/starmaze
  local -x npm_config_prefix=$folder/global PATH=$folder/global/bin:$PATH
  local -x XDG_CONFIG_HOME=$folder/config PORT=0
  mkdir -p "$folder/project" && cd "$folder/project"

  # It runs in the background, because `set -e` has no effect on the left of `||`.
  install "$1" >install.log 2>&1 &
  wait $! || fail "the install failed: $(cat install.log)"
  # Nest pins file-type, which asks for Node 22. Only its FileTypeValidator would load that.
  if grep 'EBADENGINE.*package:' install.log | grep -v file-type; then fail 'engines is not true'; fi
  [ "$(starmaze --version)" = "$version" ] || fail 'wrong --version'
  [ -f "$package/clients/python/src/starmaze/py.typed" ] || fail 'no py.typed'

  play_in_terminal
  play_in_arena
  replay_and_rerun
  play_through_mcp
  play_with_library
  start_server
  check_pages
  play_over_http
  play_with_bot
  play_in_sim
  check_without_driver
  stop_server
  [ -f data/starmaze.db ] || fail 'the data is not in the working folder'
  [ ! -e "$package/data" ] || fail 'there is data inside the package'
  echo "Installed from $1 with Node $(node --version) and npm $(npm --version 2>/dev/null), Starmaze plays every way."
}

unset DATABASE_URL HOST REGISTRATION_KEY "${!STARMAZE_@}"
# npm would look for its machine-wide settings under the temporary prefix.
npm_config_globalconfig=$(npm config get globalconfig 2>/dev/null)
export npm_config_globalconfig
offer_prebuilt_driver

[ $# -gt 0 ] || set -- tarball git
for source in "$@"; do
  [[ $source == tarball || $source == git ]] || fail "unknown source '$source'; there are tarball and git"
  check "$source"
done
