import json

import pytest

from adjspark.conditions import Condition
from adjspark.corpus.listing import list_shards
from adjspark.corpus.log import ReadLog
from adjspark.corpus.reading import check_readable, read_documents
from adjspark.corpus.shards import Piece, Shard
from adjspark.options import ReadOptions

SMALL_BLOCK = 512


def options_of(where=(), **settings):
    return ReadOptions(where=tuple(Condition(*parts) for parts in where), **settings)


class Result:
    def __init__(self, shards, options):
        log = ReadLog()
        self.documents = [document for shard in shards for document in read_documents(shard, options, log)]
        self.texts = [document.text for document in self.documents]
        self.ids = [document.id for document in self.documents]
        self.counts, self.problems = dict(log.counts), log.problems


@pytest.fixture
def save(tmp_path):
    """Write bytes, text, or a list of records as JSON lines."""

    def save(name, content):
        if isinstance(content, list):
            content = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in content)
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def read():
    def read(*inputs, **settings):
        options = options_of(**settings)
        shards = list_shards([str(location) for location in inputs], options).shards
        check_readable(shards, options)
        return Result(shards, options)

    return read


@pytest.fixture
def read_in_ranges(monkeypatch):
    """Read a file as byte ranges of so many blocks, with blocks small enough to have many."""
    for module in ("source", "plain_text"):
        monkeypatch.setattr(f"adjspark.corpus.{module}.BLOCK_BYTES", SMALL_BLOCK)

    def read_in_ranges(path, blocks, **settings):
        size = path.stat().st_size
        starts = list(range(0, size, blocks * SMALL_BLOCK))
        ranges = zip(starts, [*starts[1:], None], strict=True)
        return Result(
            [Shard((Piece(str(path), size, "", *span),)) for span in ranges], options_of(**settings)
        )

    return read_in_ranges
