import os

import fsspec
import pytest

import adjspark
from adjspark.corpus.listing import list_shards
from adjspark.corpus.log import ReadLog
from adjspark.corpus.reading import read_documents
from adjspark.errors import AdjsparkError
from adjspark.options import ReadOptions
from adjspark.pipeline import jobs
from tests.runs import counts_of

HOT, BIG = [{"text": "She drank the hot tea."}] * 9, [{"text": "She drank the big tea."}] * 9


def documents_of(location, **settings):
    (shard,) = list_shards([str(location)], ReadOptions()).shards
    return read_documents(shard, ReadOptions(**settings), ReadLog())


@pytest.mark.parametrize("other", [BIG, BIG * 2], ids=["alike in size and time", "longer"])
def test_a_file_swapped_after_listing_leaves_no_counts(tmp_path, save, no_spark, monkeypatch, other):
    path, count_shards = save("a.jsonl", HOT), jobs.Counting.count_shards

    def count_swapped(*arguments):
        listed = path.stat()
        path.rename(tmp_path / "aside")
        os.utime(save("a.jsonl", other), ns=(listed.st_atime_ns, listed.st_mtime_ns))
        try:
            count_shards(*arguments)
        finally:
            (tmp_path / "aside").replace(path)

    with monkeypatch.context() as patch, pytest.raises(AdjsparkError, match="a.jsonl changed after"):
        patch.setattr(jobs.Counting, "count_shards", count_swapped)
        adjspark.extract(path, tmp_path / "out")
    for folder in ("out", "clean"):
        adjspark.extract(path, tmp_path / folder)
    assert counts_of(tmp_path / "out") == counts_of(tmp_path / "clean")


@pytest.mark.parametrize("limit", [None, 3])
def test_a_file_that_changes_while_it_is_read_fails(save, limit):
    documents = documents_of(save("a.jsonl", HOT), limit=limit)
    next(documents)
    save("a.jsonl", BIG * 2)
    with pytest.raises(AdjsparkError, match="a.jsonl changed after"):
        list(documents)


def test_an_object_that_is_replaced_fails(tmp_path):
    url, store = f"memory://{tmp_path.name}/a.txt", fsspec.filesystem("memory")
    store.pipe(url, b"hot tea")
    documents = documents_of(url)
    store.pipe(url, b"big tea")
    with pytest.raises(AdjsparkError, match="a.txt changed after"):
        list(documents)


def test_another_machine_needs_only_the_same_size_and_second(save, monkeypatch):
    path = save("a.jsonl", HOT)
    os.utime(path, (1000.5, 1000.5))
    alike, later = documents_of(path), documents_of(path)
    monkeypatch.setattr("platform.node", lambda: "worker")
    os.utime(path, (1000, 1000))
    assert len(list(alike)) == 9
    os.utime(path, (2000, 2000))
    with pytest.raises(AdjsparkError, match="the same modification time"):
        list(later)
