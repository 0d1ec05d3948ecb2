"""The driver among other processes: Ctrl-C, and spark-submit."""

import signal
import tomllib
from contextlib import suppress
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from adjspark.pipeline import jobs
from adjspark.settings import Settings
from adjspark.spark import session
from adjspark.spark.engine import Engine
from tests.processes import PROJECT


@pytest.fixture
def as_on_a_terminal():
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    assert signal.signal(signal.SIGINT, earlier) is signal.default_int_handler


@pytest.mark.parametrize("is_swallowed", [False, True])
def test_ctrl_c_is_an_interruption_whatever_pyspark_makes_of_it(as_on_a_terminal, is_swallowed):
    def interrupted(*_):
        with suppress(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)
        if not is_swallowed:
            raise ConnectionError("Answer from Java side is empty")
        return SimpleNamespace(mapInArrow=lambda *_: SimpleNamespace(collect=list))

    with pytest.raises(KeyboardInterrupt), Engine(spark=SimpleNamespace(range=interrupted)) as engine:
        engine.map(str, [1])


def test_under_spark_submit_the_context_comes_first_even_with_nothing_to_do(
    review_corpus, review_run, monkeypatch
):
    """YARN's cluster mode fails a driver that makes none, or lists a large corpus for too long first."""
    events, list_shards = [], jobs.list_shards
    monkeypatch.setenv("PYSPARK_GATEWAY_PORT", "0")
    monkeypatch.setattr(session, "_in_running_jvm", lambda *_: events.append("context") or object())
    monkeypatch.setattr(jobs, "list_shards", lambda *a, **k: events.append("listing") or list_shards(*a, **k))
    assert not jobs.Job(Settings()).run([review_corpus], review_run).changed
    assert not jobs.Job(Settings()).cluster(review_run).changed
    assert events == ["context", "listing", "context"]


def test_the_clusters_memory_allows_each_worker_a_long_zstd_window():
    lines = (PROJECT / "conf" / "cluster.properties").read_text().splitlines()
    conf = dict(line.split() for line in lines if line.startswith("spark.executor."))
    assert int(conf["spark.executor.memoryOverhead"][:-1]) >= int(conf["spark.executor.cores"]) * (2 + 2)


def test_the_bounds_exclude_a_pyarrow_that_pyspark_rejects():
    declared = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert "17.0.0" not in {each.name: each.specifier for each in map(Requirement, declared)}["pyarrow"]
