import json
import pickle

import numpy as np
import pyarrow as pa
import pytest

from adjspark.errors import AdjsparkError
from adjspark.store.folder import RUN_MARKER, RunFolder
from adjspark.store.paths import StorageError, StoragePath
from adjspark.store.snapshots import SnapshotContents
from adjspark.store.staging import staged


@pytest.fixture(params=["local", "remote"])
def place(request, tmp_path):
    yield (
        root := StoragePath.at(tmp_path if request.param == "local" else f"memory://{tmp_path.name}")
    ) / "run"
    root.remove()


def test_a_file_appears_whole_or_not_at_all(place):
    (place / "file").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), (place / "file").writing() as file:
        file.write(b"half of the new")
        raise KeyboardInterrupt
    assert place.names() == ["file"]
    assert (place / "file").read_bytes() == b"old"


def test_somebody_elses_folder_is_left_alone(place):
    (place / "thesis.txt").write_bytes(b"years of work")
    for opening in (RunFolder.open, RunFolder.open_or_create):
        with pytest.raises(AdjsparkError, match="not a run folder"):
            opening(place.url)
    assert place.names() == ["thesis.txt"]


def test_a_file_is_no_place_for_a_run(tmp_path):
    (tmp_path / "corpus.txt").write_text("text")
    with pytest.raises(AdjsparkError, match="not a run folder"):
        RunFolder.open_or_create(tmp_path / "corpus.txt")
    with pytest.raises(StorageError, match="corpus.txt/run"):
        RunFolder.open_or_create(tmp_path / "corpus.txt" / "run")


def test_another_format_is_refused(tmp_path):
    (tmp_path / RUN_MARKER).write_text(json.dumps({"format": 99}))
    with pytest.raises(AdjsparkError, match="format 99"):
        RunFolder.open_or_create(tmp_path)


def test_a_snapshot_is_seen_only_once_latest_names_it(place):
    folder = RunFolder.open_or_create(place.url)
    results = SnapshotContents({"words": pa.table({"word": ["hot"]})}, {"vectors": np.eye(2)}, {"groups": 1})
    with folder.claimed() as claimed:
        abandoned = claimed.next_snapshot()
        abandoned.write(SnapshotContents({"other": pa.table({"a": [1]})}), {})
        assert folder.snapshot_numbers() == [] and folder.latest_snapshot() is None
        with pytest.raises(AdjsparkError, match="no snapshot 1"):
            folder.snapshot(1)
        claimed.next_snapshot().write(results, {})
        claimed.move_latest(snapshot=1)
    snapshot = folder.snapshot(1)
    assert snapshot.place.names() == ["snapshot.json", "vectors.npy", "words.parquet"]
    assert (snapshot.table("words"), snapshot.facts) == (results.tables["words"], {"groups": 1})
    assert snapshot.array("vectors").tolist() == [[1, 0], [0, 1]]


def test_large_arrays_are_staged_as_bare_bytes_and_then_removed(place):
    large, small = np.arange(100_000.0).reshape(100, -1), np.arange(3)
    with staged({"large": large, "small": small}, place) as handle:
        assert [(place / name).read_bytes() for name in place.names()] == [large.tobytes()]
        assert len(pickle.dumps(handle)) < 1000
        loaded = pickle.loads(pickle.dumps(handle)).load()
        assert np.array_equal(loaded["large"], large) and np.array_equal(loaded["small"], small)
        assert loaded["large"].flags.writeable  # or kernels would be compiled a second time
    assert place.names() == []
