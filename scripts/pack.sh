#!/usr/bin/env bash
# Packs Python, adjspark and all it needs into one archive for `spark-submit --archives`.
# Run it on the cluster's operating system and processor family.
#
#   scripts/pack.sh [-o ARCHIVE] [--spacy-model NAME] [PIP REQUIREMENT...]
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
archive=$project/dist/adjspark-env.tar.gz
model=
while [ $# -gt 0 ]; do
  case $1 in
    -o) archive=$2; shift 2 ;;
    --spacy-model) model=$2; shift 2 ;;
    *) break ;;
  esac
done
"$project/scripts/setup.sh" conda

python=$project/.venv/bin/python
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
packed=$work/env/bin/python

echo "Building the environment" >&2
version=$("$python" -c 'import sys; print("%d.%d" % sys.version_info[:2])')
"$python" "$project/scripts/conda_forge.py" programs "$work/env" "python=$version"
# The cluster brings its own pyspark, and a second one could only disagree with it.
"$python" - "$project/pyproject.toml" > "$work/requirements.txt" <<'PYTHON'
import sys, tomllib
with open(sys.argv[1], "rb") as file:
    print(*(line for line in tomllib.load(file)["project"]["dependencies"] if "pyspark" not in line), sep="\n")
PYTHON
install=("$python" -m pip --python "$packed" install --quiet --disable-pip-version-check --root-user-action=ignore)
# setuptools provides the distutils that Spark 3.5 imports.
"${install[@]}" --constraint "$project/constraints.txt" --requirement "$work/requirements.txt" setuptools "$@"
"${install[@]}" --no-deps "$project"
if [ -n "$model" ]; then
  "$python" "$project/scripts/conda_forge.py" spacy-model "$model" --into "$work/env/lib/python$version/site-packages"
fi

echo "Compiling the inner loops" >&2
spark_home=$("$python" -c 'import pyspark; print(pyspark.__path__[0])')
java_home=$("$python" -c 'from adjspark.spark.java import usable_java_home; print(usable_java_home())')
if ! (cd "$work" && env -u NUMBA_CACHE_DIR -u PYTHONPATH SPARK_HOME="$spark_home" JAVA_HOME="$java_home" \
      SPARK_LOCAL_IP=127.0.0.1 PYSPARK_PYTHON="$packed" PYSPARK_DRIVER_PYTHON="$packed" \
      "$spark_home/bin/spark-submit" --master 'local[1]' "$project/scripts/warm_up.py") > "$work/log" 2>&1; then
  tail -n 30 "$work/log" >&2
  exit 1
fi

mkdir -p "$(dirname "$archive")"
tar -C "$work/env" -cf - . | gzip -1 > "$archive.unfinished"
mv "$archive.unfinished" "$archive"
echo "$archive"
