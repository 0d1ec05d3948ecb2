"""Real Spark, in one session that stands for a user's."""

import os
import sys
import types

import pytest
from pyspark import TaskContext
from pyspark.sql import functions as F

import adjspark
from adjspark.errors import AdjsparkError
from adjspark.spark.engine import Engine, _spark_hash
from tests.runs import contents_of
from tests.synthetic import reviews


@pytest.fixture
def engine(spark):
    with Engine(spark=spark) as engine:
        yield engine


def test_every_bucket_has_a_task_to_itself(engine):
    received = engine.shuffle(
        lambda item: [(bucket, item) for bucket in range(7)],
        [b"a", b"b"],
        lambda parcels: (TaskContext.get().partitionId(), sorted(parcels)),
        7,
    )
    assert sorted(received) == [(bucket, [(bucket, b"a"), (bucket, b"b")]) for bucket in range(7)]


def test_our_murmur3_is_sparks_own(spark):
    rows = spark.range(-50, 2000).selectExpr("id", "hash(cast(id as int)) as hashed").collect()
    assert [_spark_hash(row.id) for row in rows] == [row.hashed for row in rows]


def test_a_task_has_one_thread_and_the_drivers_python(engine):
    def threads(item):
        import pyarrow
        import scipy.linalg  # noqa: F401  It brings a BLAS of its own, after the task has begun.
        import threadpoolctl

        pools = {pool["num_threads"] for pool in threadpoolctl.threadpool_info()}
        return item, pools | {pyarrow.cpu_count()}, sys.executable

    assert engine.map(threads, range(3)) == [(item, {1}, sys.executable) for item in range(3)]


def test_a_tasks_error_arrives_as_it_was_raised(engine):
    def fail(_):
        raise AdjsparkError('Cannot write "é".\nFree some space.')

    with pytest.raises(AdjsparkError) as failure:
        engine.map(fail, [1])
    assert str(failure.value) == 'Cannot write "é".\nFree some space.'


def test_other_failures_are_put_in_a_line(engine, monkeypatch):
    monkeypatch.setitem(sys.modules, "only_on_driver", module := types.ModuleType("only_on_driver"))
    with pytest.raises(AdjsparkError, match="^The workers' Python lacks the package only_on_driver"):
        engine.map(lambda _: module, [1])
    with pytest.raises(AdjsparkError, match="^Spark failed: ZeroDivisionError: division by zero. See"):
        engine.map(lambda item: 1 / item, [0])
    with pytest.raises(AdjsparkError, match="^A Python worker died"):
        engine.map(os._exit, [1])
    monkeypatch.setattr(adjspark, "__version__", "99")
    with pytest.raises(AdjsparkError, match="and the driver 99"):
        engine.map(str, [1])


def test_workers_with_another_python_are_named(engine, spark, monkeypatch):
    monkeypatch.setattr(spark.sparkContext, "pythonVer", "3.2")
    with pytest.raises(AdjsparkError, match=r"^The workers run Python 3\.\d+, which is not"):
        engine.map(str, [1])
    monkeypatch.setattr(spark.sparkContext, "pythonExec", "./env/bin/python")
    with pytest.raises(AdjsparkError, match="^The workers cannot start Python as ./env/bin/python"):
        engine.map(str, [1])


@pytest.mark.parametrize("ansi", ["true", "false"])
def test_the_active_session_is_used_as_it_is(spark, review_corpus, clean_contents, tmp_path, ansi):
    spark.conf.set("spark.sql.ansi.enabled", ansi)
    spark.conf.set("spark.sql.adaptive.enabled", ansi)
    before = dict(spark.sql("SET").collect())
    adjspark.find_scales(review_corpus, tmp_path)
    assert contents_of(tmp_path) == clean_contents
    assert dict(spark.sql("SET").collect()) == before


def test_a_dataframe_gives_the_same_as_its_files(spark, review_corpus, clean_contents, tmp_path):
    frame = spark.read.json(str(review_corpus)).select("id", F.struct("text").alias("review")).repartition(4)
    run = adjspark.find_scales(frame, tmp_path, text_field="review.text")
    assert contents_of(tmp_path) == clean_contents
    assert sorted(run.totals.input_files()) == sorted(map(str, review_corpus.iterdir()))


def test_a_dataframe_is_filtered_and_counted_afresh(spark, tmp_path):
    rows = [(r["stars"], r["text"]) for r in reviews(50)] + [(1, None), (1, " "), (None, "a big dog")]
    frame = spark.createDataFrame(rows, "stars int, text string")
    statistics = adjspark.extract(frame, tmp_path, where="stars=1").statistics
    assert (statistics["documents"], statistics["skipped"]) == (10, {"filtered_out": 41, "no_text": 2})
    assert adjspark.extract(frame, tmp_path, limit=7).statistics["documents"] == 7
    with pytest.raises(AdjsparkError, match="no column 'body'. Set text_field to one of: stars, text"):
        adjspark.extract(frame, tmp_path, text_field="body")
    with pytest.raises(AdjsparkError, match="holds int"):
        adjspark.extract(frame, tmp_path, text_field="stars")
