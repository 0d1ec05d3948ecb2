"""A real master and two workers on loopback. Executors have adjspark only from the packed archive."""

import json
import subprocess
import sys
from contextlib import ExitStack
from typing import NamedTuple

import pytest

from tests.processes import (
    PROJECT,
    SPARK_HOME,
    SPARK_SUBMIT,
    finished,
    free_ports,
    is_listening,
    kill_with_descendants,
    running,
    spark_environment,
    summary_of,
    wait_until,
)
from tests.runs import contents_of

pytestmark = [pytest.mark.production, pytest.mark.lengthy]


class Cluster(NamedTuple):
    submit: list
    workers: list


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    path = tmp_path_factory.mktemp("packed") / "adjspark-env.tar.gz"
    subprocess.run([PROJECT / "scripts" / "pack.sh", "-o", path], check=True)
    yield f"{path}#env"
    path.unlink()


@pytest.fixture
def cluster(tmp_path):
    (port,) = free_ports(1)
    url, daemon = f"spark://127.0.0.1:{port}", SPARK_HOME / "bin" / "spark-class"
    environment = spark_environment(
        SPARK_MASTER_OPTS="-Dspark.master.rest.enabled=false", SPARK_SCALA_VERSION="2.13", PYTHONPATH=""
    )
    with ExitStack() as stack:

        def start(name, java_class, *arguments):
            command = [
                daemon,
                f"org.apache.spark.deploy.{java_class}",
                "--host",
                "127.0.0.1",
                "--webui-port",
                0,
            ]
            return stack.enter_context(
                running(*command, *arguments, log=tmp_path / f"{name}.log", cwd=tmp_path, env=environment)
            )

        start("master", "master.Master", "--port", port)
        wait_until(lambda: is_listening(port), "the master")
        workers = [
            start(name, "worker.Worker", "--cores", 1, "--memory", "2g", "--work-dir", tmp_path / name, url)
            for name in ("worker-1", "worker-2")
        ]
        wait_until(
            lambda: (tmp_path / "master.log").read_text().count("Registering worker") == 2, "the workers"
        )
        submit = [
            *(SPARK_SUBMIT, "--master", url, "--properties-file", PROJECT / "conf" / "cluster.properties"),
            *("--conf", f"spark.pyspark.driver.python={sys.executable}"),
            *("--conf", "spark.executor.cores=1", "--conf", "spark.driver.host=127.0.0.1"),
            *("--conf", "spark.scheduler.minRegisteredResourcesRatio=1", "--conf", "spark.cores.max=2"),
        ]
        yield Cluster(submit, workers)


def test_the_cluster_gives_the_same_as_local_mode(cluster, archive, long_corpus, long_contents, tmp_path):
    job = [PROJECT / "jobs" / "run.py", long_corpus, "-o", tmp_path / "run"]
    summary_of(*cluster.submit, "--archives", archive, *job, env=spark_environment(), cwd=tmp_path)
    assert contents_of(tmp_path / "run") == long_contents
    for worker in ("worker-1", "worker-2"):
        assert any("Finished task" in log.read_text() for log in (tmp_path / worker).glob("*/*/stderr"))


def test_a_worker_killed_mid_stage_loses_and_doubles_nothing(
    cluster, archive, long_corpus, long_contents, tmp_path
):
    folder = tmp_path / "run"
    command = [*cluster.submit, "--archives", archive, PROJECT / "jobs" / "run.py", long_corpus, "-o", folder]
    with running(*command, log=tmp_path / "driver.log", env=spark_environment(), cwd=tmp_path) as driver:
        wait_until(
            lambda: len(list(folder.glob("shards/*.json"))) >= 6 or driver.poll() is not None, "shards"
        )
        kill_with_descendants(cluster.workers[0])
        assert driver.wait(timeout=300) == 0
    assert "Lost executor" in (tmp_path / "driver.log").read_text()
    assert contents_of(folder) == long_contents


def test_workers_without_the_package_are_found_before_the_corpus_is_read(cluster, long_corpus, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    job = [PROJECT / "jobs" / "run.py", long_corpus, "-o", tmp_path / "run", "--json"]
    python = f"spark.pyspark.python={tmp_path / 'bare' / 'bin' / 'python'}"
    result = finished(*cluster.submit, "--conf", python, *job, env=spark_environment(), cwd=tmp_path)
    assert result.returncode == 1
    assert (
        "scripts/pack.sh"
        in json.loads(result.stdout[result.stdout.index('{"status"') :].split("\n")[0])["error"]
    )
    assert not (tmp_path / "run" / "shards").exists()
