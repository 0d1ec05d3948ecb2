import json
import os

import pandas

from tests.processes import ADJSPARK, PROJECT, SPARK_SUBMIT, finished, spark_environment, summary_of
from tests.runs import contents_of
from tests.synthetic import reviews, write_shards


def test_the_command_on_one_core_gives_the_same_from_other_shards_without_noise(clean_contents, tmp_path):
    write_shards(tmp_path / "in", reviews(600)[::-1], shards=7)
    command = [*ADJSPARK, "run", "in", "-o", "out", "--master", "local[1]", "--quiet", "--json"]
    result = finished(*command, cwd=tmp_path, env=os.environ | {"PYSPARK_PYTHON": "/no/such/python"})
    assert (result.returncode, result.stderr) == (0, "")
    assert json.loads(result.stdout)["shards_parsed"] == 7
    assert contents_of(tmp_path / "out") == clean_contents
    assert sorted(os.listdir(tmp_path)) == ["in", "out"]

    without_java = {"PATH": "", "JAVA_HOME": ""}
    assert summary_of(*command, cwd=tmp_path, env=os.environ | without_java)["status"] == "unchanged"


def test_spark_submit_runs_the_same_job_on_its_own_master(review_corpus, clean_contents, tmp_path):
    submit = [
        SPARK_SUBMIT,
        "--properties-file",
        PROJECT / "conf" / "laptop.properties",
        "--master",
        "local[2]",
    ]
    job = [PROJECT / "jobs" / "run.py", review_corpus, "-o", tmp_path / "out", "--master", "not-a-master"]
    assert summary_of(*submit, *job, env=spark_environment(), cwd=tmp_path)["shards_parsed"] == 3
    assert contents_of(tmp_path / "out") == clean_contents


def test_spark_submit_annotates(review_corpus, review_run, tmp_path):
    job = [PROJECT / "jobs" / "annotate.py", review_run, review_corpus, "-o", tmp_path / "out"]
    summary = summary_of(SPARK_SUBMIT, "--master", "local[1]", *job, env=spark_environment(), cwd=tmp_path)
    table = pandas.read_parquet(tmp_path / "out")
    assert (len(table), table.document.nunique()) == (summary["mentions"], 600)


def test_an_unknown_master_is_one_line(review_corpus, tmp_path):
    result = finished(*ADJSPARK, "run", review_corpus, "-o", tmp_path, "--master", "lcoal", "--quiet")
    assert result.returncode == 1
    assert (
        result.stderr.startswith("adjspark: Spark does not know that master")
        and result.stderr.count("\n") == 1
    )
