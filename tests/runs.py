"""Running jobs in tests, and telling whether two runs hold the same."""

import pickle
import tarfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import adjspark
from adjspark.store.totals import TABLES


class EngineWithoutSpark:
    """Runs the real tasks in this process, through pickle as Spark would, so that most tests need no JVM."""

    cores = 2

    def __init__(self, *_):
        pass

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def get_ready(self):
        pass

    def close(self):
        pass

    def map(self, function, items):
        return [_shipped(_shipped(function)(_shipped(item))) for item in items]

    def shuffle(self, send, items, receive, buckets, relay=None):
        for step in filter(None, (send, relay)):
            messages = defaultdict(list)
            for item in items:
                for bucket, message in _shipped(step)(item):
                    messages[bucket].append((bucket, message))
            items = [reversed(messages[bucket]) for bucket in range(buckets)]
        return [_shipped(receive)(item) for item in items]


def _shipped(value):
    return pickle.loads(pickle.dumps(value))


@contextmanager
def without_spark():
    with mock.patch("adjspark.pipeline.jobs.Engine", EngineWithoutSpark):
        yield


def counts_of(folder):
    """Every row of the totals, in an order that owes nothing to how they are split into parts."""
    totals = adjspark.open_run(folder).totals
    return {
        name: sorted(tuple(row.values()) for batch in totals.scan(name) for row in batch.to_pylist())
        for name in TABLES
    }


def contents_of(folder):
    """All that must be equal between two runs on the same documents, however sharded and wherever run."""
    run = adjspark.open_run(folder)
    statistics = {name: value for name, value in run.totals.statistics.items() if name != "shards"}
    groups = [(group.members, str(group), group.nouns) for group in run.groups]
    return {**counts_of(folder), "statistics": statistics, "groups": groups}


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def unpacked(name, folder):
    """A run folder as a released version wrote it."""
    with tarfile.open(Path(__file__).parent / "store" / "released" / f"{name}.tar.xz") as files:
        files.extractall(folder, filter="data")
    return folder / "run"
