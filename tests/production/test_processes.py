"""The command in a pipe, and a submitted job with nothing to do."""

import shlex
import shutil
import subprocess

import pytest

from tests.processes import ADJSPARK, PROJECT, SPARK_SUBMIT, spark_environment, summary_of
from tests.runs import contents_of

pytestmark = pytest.mark.production


def test_a_run_into_head_finishes(review_corpus, clean_contents, tmp_path):
    command = shlex.join(map(str, [*ADJSPARK, "run", review_corpus, "-o", tmp_path]))
    subprocess.run(["bash", "-o", "pipefail", "-c", f"{command} 2>&1 | head -1"], check=True)
    assert contents_of(tmp_path) == clean_contents


def test_a_submitted_run_with_nothing_to_do_makes_a_context(review_corpus, review_run, tmp_path):
    (events := tmp_path / "events").mkdir()
    summary = summary_of(
        *(SPARK_SUBMIT, "--properties-file", PROJECT / "conf" / "laptop.properties"),
        *("--conf", "spark.eventLog.enabled=true", "--conf", f"spark.eventLog.dir={events}"),
        *(PROJECT / "jobs" / "run.py", review_corpus, "-o", shutil.copytree(review_run, tmp_path / "run")),
        env=spark_environment(),
    )
    assert summary["status"] == "unchanged" and any(events.iterdir())
