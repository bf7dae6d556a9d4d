#!/usr/bin/env bash
# Builds, serves and tests Sheshbesh. Each command first sets up what it needs, inside this checkout.
set -euo pipefail

usage() {
  cat <<'END'
./build.sh [build [DIR]]      build the site into dist/, or into DIR
./build.sh serve [--port N]   build the site and serve it on 127.0.0.1
./build.sh package            build the npm package into npm/dist/, as `npm pack` in npm/ does
./build.sh test [ARGS]        run the tests; ARGS go to pytest
./build.sh setup              install what the tests and linters need
./build.sh lint               run the linters, type checkers and import rules
./build.sh bench NAME [ARGS]  run tests/bench/NAME.py
./build.sh screenshot         redraw the README's picture and the app's icons
./build.sh messages           regenerate the page's message types and catalogue of games from Python
./build.sh decks [GAME...]    make whichever puzzles and practice decks web/decks/ lacks
./build.sh pin                regenerate requirements/ (needs uv)
END
}

CALLER=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")"
# shellcheck source=tools/setup.sh
source tools/setup.sh

bundle() {
  need_node_packages
  need_packer
  SHESHBESH_PYTHON_ZIP=$("$PACKER/bin/python" -m tools.pack_python "$CACHE/packed")
  export SHESHBESH_PYTHON_ZIP SHESHBESH_PYTHON=$PACKER/bin/python
  (cd web && node_modules/.bin/vite build --emptyOutDir --logLevel warn "$@")
}

build() {
  local site=${1:-$PWD/dist}
  [[ $site == /* ]] || site=$CALLER/$site
  if [[ $site != "$PWD/dist" && -n $(ls -A "$site" 2>/dev/null) && ! -e $site/manifest.webmanifest ]]; then
    fail "$site holds something other than a built site, and building would empty it."
  fi
  bundle --outDir "$site"
  say "Built the site in $site"
}

lint() {
  need_node_packages
  need_python_packages dev
  .venv/bin/ruff check
  .venv/bin/ruff format --check
  .venv/bin/mypy
  .venv/bin/lint-imports
  (cd web && npm run --silent lint && npm run --silent types)
}

need_everything() {
  # Side by side, since each installer keeps only one core busy.
  { need_node_packages; need_packer; } &
  local for_the_page=$!
  need_python_packages dev
  need_browser
  need_gnubg
  wait "$for_the_page"
}

run_tests() {
  # Packages are installed without bytecode, and the tests start Python many times.
  unset PYTHONDONTWRITEBYTECODE
  need_everything
  (($#)) || (cd web && npm test --silent)
  build "$CACHE/site"
  # Files stay whole and in order: see tests/conftest.py.
  local parallel=(--numprocesses logical --maxprocesses 4 --dist loadfile --no-loadscope-reorder)
  SHESHBESH_SITE=$CACHE/site exec .venv/bin/pytest "${parallel[@]}" "$@"
}

pin() {
  local compile=(uv pip compile --quiet --universal --no-annotate --custom-compile-command "./build.sh pin")
  "${compile[@]}" pyproject.toml requirements/torch.in --all-extras --python-version 3.11 -o requirements/pins.txt
  "${compile[@]}" requirements/packer.in --python-version "$PYODIDE_PYTHON" -o requirements/packer.txt
}

command=${1:-build}
shift || true
case $command in
  build) build "$@" ;;
  package) bundle --config vite.package.config.ts --outDir "$PWD/npm/dist" ;;
  serve) need_python_packages; build; exec .venv/bin/sheshbesh serve "$@" ;;
  test) run_tests "$@" ;;
  setup) need_everything ;;
  lint) lint ;;
  bench) need_everything; exec .venv/bin/python -m "tests.bench.${1:?Name a file in tests/bench/}" "${@:2}" ;;
  screenshot) need_everything; exec .venv/bin/python -m tests.e2e.pictures ;;
  messages) need_python_packages; .venv/bin/python -m tools.typescript_messages ;;
  decks) need_python_packages dev; .venv/bin/python -m tools.decks "$@" ;;
  pin) pin ;;
  help | -h | --help) usage ;;
  *) usage >&2; exit 2 ;;
esac
