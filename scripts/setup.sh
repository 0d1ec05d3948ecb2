#!/usr/bin/env bash
# Makes .venv, and .java if no usable Java is found. Quick when there is nothing to do.
# An argument names an extra of pyproject.toml to add, such as `test`. Set PYTHON to choose the interpreter.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ ! -x .venv/bin/pip ]; then
  "${PYTHON:-python3}" -c 'import sys; sys.exit(sys.version_info < (3, 11) and "adjspark needs Python 3.11 or later. Set PYTHON to one.")'
  "${PYTHON:-python3}" -m venv .venv
fi

wanted=$(cat pyproject.toml constraints.txt | cksum)
install() { .venv/bin/pip install --quiet --disable-pip-version-check --constraint constraints.txt "$@"; }
is_done() { [ "$(cat ".venv/done-$1" 2>/dev/null)" = "$wanted" ]; }

extra=${1:-demo}
if ! is_done "$extra"; then
  echo "Installing Python packages into .venv (a few minutes, once)" >&2
  install --editable ".[demo,$extra]"
fi

if ! .venv/bin/python -c 'from adjspark.spark.java import usable_java_home; usable_java_home()' 2>/dev/null; then
  echo "Installing OpenJDK 17 into .java" >&2
  install py-rattler
  .venv/bin/python scripts/conda_forge.py programs .java openjdk=17
  ln -sfn ../../.java/lib/jvm .venv/lib/jvm  # where adjspark looks last
fi

if ! is_done demo; then
  echo "Compiling the inner loops" >&2
  .venv/bin/python scripts/warm_up.py
fi
echo "$wanted" | tee .venv/done-demo > ".venv/done-$extra"
