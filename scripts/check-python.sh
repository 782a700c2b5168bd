#!/usr/bin/env bash
# Checks clients/python against the built server. PYTHON names an interpreter that has gymnasium,
# pytest, ruff, mypy and hatchling.
set -euo pipefail
cd "$(dirname "$0")/../clients/python"

python=${PYTHON:-python3}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$python" -m ruff check --config pyproject.toml . ../../bench/python
"$python" -m ruff format --config pyproject.toml --check . ../../bench/python
"$python" -m mypy
# The example bots are kept short, so they have long lines and plain `dict` types.
"$python" -m ruff check --config pyproject.toml --ignore E401,E501,I001 ../../examples/bots
MYPYPATH=src "$python" -m mypy --allow-any-generics --no-warn-return-any ../../examples/bots/*.py
"$python" -m pytest -q

# Python imports straight from a wheel, which shows that the built package is whole.
"$python" -m hatchling build -t wheel -d "$scratch"
PYTHONPATH=$(echo "$scratch"/*.whl) "$python" -c 'import starmaze.env'
