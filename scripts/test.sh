#!/usr/bin/env bash
# Runs the tests. Takes any options of pytest; `-m production` runs those that start clusters and servers.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh test

if ! .venv/bin/python -c 'import importlib.util, sys; sys.exit(not importlib.util.find_spec("en_core_web_sm"))'; then
  echo "Installing en_core_web_sm, for the tests of --parser spacy" >&2
  .venv/bin/python scripts/conda_forge.py spacy-model en_core_web_sm
fi
exec .venv/bin/python -m pytest "$@"
