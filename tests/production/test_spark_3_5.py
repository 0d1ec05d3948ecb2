import os
import sys

import pytest

from tests.processes import ADJSPARK, TOOLS, finished, summary_of
from tests.runs import contents_of

pytestmark = pytest.mark.production


@pytest.fixture(scope="module")
def environment():
    """Spark 3.5 ahead of the installed one on the path, with everything else the same."""
    folder = TOOLS / "spark-3.5"
    if not (folder / "pyspark").exists():
        install = finished(
            sys.executable, "-m", "pip", "install", "--target", folder, "pyspark==3.5.*", "setuptools"
        )
        assert install.returncode == 0, install.stderr
    return os.environ | {"PYTHONPATH": str(folder), "SPARK_HOME": str(folder / "pyspark")}


def test_the_command_gives_the_same(environment, review_corpus, clean_contents, tmp_path):
    version = finished(sys.executable, "-c", "import pyspark; print(pyspark.__version__)", env=environment)
    assert version.stdout.startswith("3.5.")
    summary_of(*ADJSPARK, "run", review_corpus, "-o", tmp_path, env=environment)
    assert contents_of(tmp_path) == clean_contents


@pytest.mark.lengthy
def test_the_engines_own_tests_pass(environment):
    result = finished(sys.executable, "-m", "pytest", "-q", "tests/spark", env=environment, cwd=TOOLS.parent)
    assert result.returncode == 0, result.stdout
