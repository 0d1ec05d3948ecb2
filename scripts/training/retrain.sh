#!/usr/bin/env bash
# Retrains the fast parser from scratch. docs/parser.md explains the steps and the variables.
set -euo pipefail
if [ $# -lt 4 ]; then
  echo "Usage: $0 OUTPUT_FOLDER TREEBANK.conllu LEXICAL_FOLDER SHARD.jsonl..." >&2
  exit 2
fi
here=$(dirname "$0")
output=$1 treebank=$2 lexical=$3
shift 3
python=${PYTHON:-$here/../../.venv/bin/python}
teacher=${TEACHER:-en_core_web_lg}

"$python" "$here/label.py" "$@" --teacher "$teacher" --words-per-shard "${WORDS:-1000000}" -o "$output/parses"
"$python" "$here/train.py" "$output/parses" "$treebank" "$lexical" --teacher "$teacher" \
  --expert "${EXPERT:-en_core_web_trf}" --scale "${SCALE:-1}" -o "$output"
echo "To use the new parser, copy $output/lexicon.npz and $output/network.npz to adjspark/extraction/parser/."
