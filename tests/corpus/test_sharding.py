from itertools import pairwise

import pytest

from adjspark.corpus.sharding import PACK_BYTES, plan_shards
from adjspark.corpus.shards import BLOCK_BYTES, Piece
from adjspark.options import ReadOptions


def plan(files):
    return plan_shards(files, ReadOptions())


@pytest.mark.parametrize(("count", "size"), [(30, 3_000), (24, 5_300_000)])
def test_ordinary_files_are_one_shard_each(count, size):
    assert len(plan([Piece(f"/{n}.jsonl", size, "") for n in range(count)])) == count


@pytest.mark.parametrize("name", ["a.jsonl", "a.txt", "a.parquet", "a"])
@pytest.mark.parametrize("size", [20_000_001, 10**11])
def test_ranges_tile_a_large_file(name, size):
    pieces = [shard.pieces[0] for shard in plan([Piece(f"/{name}", size, "")])]
    assert len(pieces) >= 2
    assert (pieces[0].start, pieces[-1].end) == (0, None)
    assert all(a.start < a.end == b.start and b.start % BLOCK_BYTES == 0 for a, b in pairwise(pieces))


@pytest.mark.parametrize("name", ["a.jsonl.gz", "a.zst", "a.wet"])
def test_unsplittable_files_stay_whole(name):
    assert len(plan([Piece(f"/{name}", 10**9, "")])) == 1


def test_a_table_has_few_ranges_since_each_reads_from_the_top():
    assert [len(plan([Piece("/a.csv", size, "")])) for size in (20_000_000, 10**10)] == [2, 4]


def test_tiny_files_are_packed_and_a_new_one_disturbs_few_packs():
    files = [Piece(f"/corpus/{n}.txt", 8_000, "") for n in range(20_000)]
    packs = plan(files)
    assert 10 < len(packs) < 100
    assert max(pack.size for pack in packs) <= PACK_BYTES
    assert [piece for pack in packs for piece in pack.pieces] == sorted(files)
    assert plan(files[::-1]) == packs
    for name in ("0", "1500", "777", "zzz"):
        assert 1 <= len(set(plan([*files, Piece(f"/corpus/{name}-new.txt", 8_000, "")])) - set(packs)) <= 2
