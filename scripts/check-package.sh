#!/usr/bin/env bash
# Packs what is built, lints the tarball, installs it in an empty folder, and uses it as a user would.
# With --git it also installs the committed HEAD, which builds it again.
set -euo pipefail
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_CACHE_HOME=$scratch/cache XDG_DATA_HOME=$scratch/data

prints() {
  local expected=$1 output
  shift
  output=$("$@")
  [[ $output == *"$expected"* ]] || { echo "$* printed: $output" >&2; exit 1; }
}

try_install() {
  cd "$(mktemp -d "$scratch/user-XXXX")"
  echo '{"private":true,"type":"module"}' >package.json
  npm install --no-audit --no-fund --loglevel=error "$1"
  cp "$root"/examples/*.js .
  local gridwise=node_modules/.bin/gridwise
  prints '{"count":28}' $gridwise perft hexapawn 3 --json
  prints '"words":["demo"]' $gridwise scan - --json <<<demo
  prints '"plies":10' $gridwise solve quantik --json
  prints '"games":4' $gridwise arena pawns hard easy --games 4 --json
  prints 'QI is in' $gridwise lexicon --check qi
  prints '"games":2' $gridwise arena words easy random --games 2 --json
  prints '王' $gridwise review - --json < <(printf '#character-encoding GBK\n#player1 \xcd\xf5 A\n#player2 b B\n')
  prints 'RETAINS' node best-play.js
  prints X_WON node three-boards.js
  prints UNFINISHED node --input-type=commonjs -p 'new (require("gridwise").PawnBoard)().get_current_state()'
  prints '"wins":2' $gridwise arena ./connect-four.js ./six-ply-bot.js random --games 2 --json
  prints 'must be like postgres://' bash -c "! $gridwise serve --database none 2>&1"
  test -s node_modules/gridwise/dist/web/index.html
  echo "Works when installed from $1"
}

npm pack --ignore-scripts --loglevel=error --pack-destination "$scratch" >/dev/null
tarball=$(echo "$scratch"/gridwise-*.tgz)
publint run "$tarball" --strict
attw "$tarball"
try_install "$tarball"
if [[ ${1-} == --git ]]; then try_install "git+file://$root"; fi
