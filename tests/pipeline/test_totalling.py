from collections import Counter

import pyarrow.parquet as pq
import pytest

import adjspark
from adjspark.document import Document
from adjspark.extraction.counting import extract
from adjspark.options import ExtractionOptions
from adjspark.pipeline import totalling
from adjspark.store import totals as stored
from tests.runs import contents_of, without_spark
from tests.synthetic import reviews, write_shards


@pytest.fixture(scope="module")
def in_small_pieces(tmp_path_factory):
    """The usual reviews in other shards, with every bound so low that it is met many times."""
    folder = tmp_path_factory.mktemp("small-pieces")
    with pytest.MonkeyPatch.context() as patch, without_spark():
        for bound in ("BYTES_AT_ONCE", "BYTES_PER_PART", "BYTES_PER_SENDER", "LEAST_BYTES_PER_TASK"):
            patch.setattr(totalling, bound, 2_000 if bound == "BYTES_AT_ONCE" else 40_000)
        for name, layout in stored.TABLES.items():
            patch.setitem(stored.TABLES, name, layout._replace(rows_per_group=37))
        return adjspark.find_scales(write_shards(folder / "in", reviews(600)[::-1], shards=5), folder / "run")


def test_totals_equal_a_plain_count_of_the_tallies(clean_contents):
    expected = Counter()
    for tally in extract((Document(r["id"], r["text"]) for r in reviews(600)), ExtractionOptions()):
        for row in tally.counts.to_pylist():
            expected[row["kind"], row["adjective"], row["item"]] += row["count"]
    assert clean_contents["counts"] == sorted((*key, count) for key, count in expected.items())


def test_neither_sharding_nor_bounds_change_anything(in_small_pieces, clean_contents):
    assert len((in_small_pieces.totals.place / "counts").names()) >= 8
    assert contents_of(in_small_pieces.folder.place.url) == clean_contents


def test_look_ups_find_exactly_what_a_scan_would(in_small_pieces, clean_contents):
    def rows(table):
        return sorted(tuple(row.values()) for row in table.to_pylist())

    totals, counts = in_small_pieces.totals, clean_contents["counts"]
    for adjective in {row[1] for row in counts} | {"aaa", "zzz"}:
        assert rows(totals.counts([adjective])) == [row for row in counts if row[1] == adjective]
    wanted = [row for row in counts if row[0] == "noun" and row[2] == "tea"]
    assert rows(totals.counts(kinds=["noun"], items=["tea"])) == wanted
    assert rows(totals.nouns(["tea", "zebra"])) == [("tea", sum(row[3] for row in wanted))]
    assert rows(totals.counts([])) == []


def test_totals_are_plain_parquet(in_small_pieces, clean_contents):
    table = pq.read_table((in_small_pieces.totals.place / "counts").url)
    assert [str(kind) for kind in table.schema.types] == ["string", "string", "string", "int64"]
    assert table.num_rows == len(clean_contents["counts"])
