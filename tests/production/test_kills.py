"""The driver is killed outright at twelve moments of a run into a folder that has earlier results."""

import os
import shutil
import signal
from contextlib import suppress
from functools import partial

import psutil
import pytest

import adjspark
from tests.processes import ADJSPARK, kill_with_descendants, running, summary_of, wait_until
from tests.runs import contents_of

pytestmark = pytest.mark.production


def has_jvm(driver):
    with suppress(psutil.Error):
        return any("org.apache.spark.deploy.SparkSubmit" in child.cmdline() for child in driver.children())
    return False


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def new_files(pattern, count=1):
    return lambda folder, earlier, _: len(set(folder.glob(pattern)) - earlier) >= count


def has_moved_totals(folder, earlier, _):
    run = adjspark.open_run(folder)
    return run.folder.latest().totals != run.totals.identity or run.snapshot.number == 2


MOMENTS = {
    "starting the JVM": lambda folder, earlier, driver: has_jvm(driver),
    "writing the first shard": new_files("shards/*"),
    "halfway through the shards": new_files("shards/*.json", 12),
    "after the last shard": new_files("shards/*.json", 24),
    "finding repeats": new_files("shards/*.repeats.arrows"),
    "taking repeats off": new_files("shards/*-*.json"),
    "writing the first part of the totals": new_files("totals/*/*"),
    "after the last part of the totals": new_files("totals/*/examples/*.parquet"),
    "searching": has_moved_totals,
    "writing the snapshot": new_files("snapshots/*"),
    "before latest moves": new_files("snapshots/*/snapshot.json"),
    "stopping Spark": lambda folder, *_: adjspark.open_run(folder).snapshot.number == 2,
}
IN_CI = ("halfway through the shards", "writing the snapshot")


@pytest.mark.parametrize(
    "moment", [pytest.param(name, marks=() if name in IN_CI else pytest.mark.lengthy) for name in MOMENTS]
)
def test_running_again_equals_a_clean_run(
    moment, review_run, clean_contents, long_corpus, long_contents, tmp_path
):
    folder = shutil.copytree(review_run, tmp_path / "run")
    earlier = set(folder.rglob("*"))
    command = [*ADJSPARK, "run", long_corpus, "-o", folder]
    with running(*command, log=tmp_path / "log", env=os.environ | {"TMPDIR": str(tmp_path)}) as driver:
        wait_until(lambda: MOMENTS[moment](folder, earlier, driver) or driver.poll() is not None, moment)
        driver.suspend()
        orphans = driver.children(recursive=True)
        driver.kill()
        assert driver.wait() == -9
    try:  # its JVM and workers live on for a moment, as they would in earnest
        finished_shards = sum("-" not in path.name for path in set(folder.glob("shards/*.json")) - earlier)
        assert (
            contents_of(folder)
            == (clean_contents, long_contents)[adjspark.open_run(folder).snapshot.number - 1]
        )
        summary = summary_of(*command)
    finally:
        for orphan in orphans:
            kill_with_descendants(orphan)
    assert summary["shards_reused"] >= finished_shards and summary["snapshot"] == 2
    assert contents_of(folder) == long_contents


@pytest.mark.parametrize("moment", ["starting the JVM", "halfway through the shards"])
def test_ctrl_c_says_so_and_leaves_no_process(moment, long_corpus, tmp_path):
    folder = tmp_path / "run"
    command = [*ADJSPARK, "run", long_corpus, "-o", folder, "--quiet"]
    as_on_a_terminal = partial(signal.signal, signal.SIGINT, signal.default_int_handler)
    with running(*command, log=tmp_path / "log", preexec_fn=as_on_a_terminal) as driver:
        wait_until(lambda: MOMENTS[moment](folder, set(), driver), moment)
        helpers = driver.children(recursive=True)
        driver.send_signal(signal.SIGINT)
        assert driver.wait() == 130
    try:
        wait_until(lambda: not any(map(is_alive, helpers)), "the JVM to end")
    finally:
        for helper in helpers:
            kill_with_descendants(helper)
    assert (tmp_path / "log").read_text() == "adjspark: Interrupted.\n"
