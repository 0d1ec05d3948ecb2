"""Turning files into shards: large ones are split and numerous tiny ones packed, by name and size alone."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import accumulate

from adjspark.corpus.file_names import named_format, split_extensions
from adjspark.corpus.shards import BLOCK_BYTES, Piece, Shard
from adjspark.options import ReadOptions

SEEKABLE_FORMATS = frozenset({"json", "text", "lines", "parquet"})
MAX_SCANNED_RANGES = 4
RANGE_BYTES = 8 << 20
HUGE_FILE_BYTES = 256 << 20
HUGE_FILE_RANGE_BYTES = 32 << 20
TINY_FILE_BYTES = 256 << 10
MAX_UNPACKED_TINY_FILES = 100
PACK_BYTES = 12 << 20
OPENING_COST_BYTES = 512  # so that a pack of near-empty files is bounded too


def plan_shards(files: Sequence[Piece], options: ReadOptions) -> list[Shard]:
    tiny = sorted(file for file in files if file.file_size < TINY_FILE_BYTES)
    large = (file for file in files if file.file_size >= TINY_FILE_BYTES)
    shards = [Shard((piece,)) for file in large for piece in _ranges(file, options)]
    if len(tiny) > MAX_UNPACKED_TINY_FILES:
        shards.extend(_packs(tiny))
    else:
        shards.extend(Shard((file,)) for file in tiny)
    return sorted(shards, key=lambda shard: (shard.pieces[0].path, shard.pieces[0].start))


def is_scanned(path: str, options: ReadOptions) -> bool:
    """A quoted cell may hold anything, so each range of a table reads from the top to find its rows."""
    return named_format(path, options) in ("csv", "tsv")


def _ranges(file: Piece, options: ReadOptions) -> list[Piece]:
    """Equal byte ranges. If the content proves unsplittable, the reader gives it all to the first."""
    _, compressed = split_extensions(file.path)
    format = named_format(file.path, options) or "text"
    target = HUGE_FILE_RANGE_BYTES if file.file_size > HUGE_FILE_BYTES else RANGE_BYTES
    count = max(1, round(file.file_size / target))
    if compressed or not file.has_ranges:
        return [file]
    if is_scanned(file.path, options):
        count = min(count, MAX_SCANNED_RANGES)
    elif format not in SEEKABLE_FORMATS or not (options.is_utf8 or format == "parquet"):
        return [file]
    starts = [file.file_size * number // count // BLOCK_BYTES * BLOCK_BYTES for number in range(count)]
    return [file._replace(start=a, end=b) for a, b in zip(starts, [*starts[1:], None], strict=True)]


def _packs(files: Sequence[Piece]) -> Iterator[Shard]:
    """Cut the sorted files at the path with the lowest hash, again and again until each part is small.

    The cuts belong to paths and not to positions, so a new file moves only those next to it.
    """
    hashes = [hashlib.blake2b(file.path.encode(errors="replace"), digest_size=8).digest() for file in files]
    weight_before = [0, *accumulate(file.file_size + OPENING_COST_BYTES for file in files)]
    spans = [(0, len(files))]
    while spans:
        first, stop = spans.pop()
        if weight_before[stop] - weight_before[first] <= PACK_BYTES:
            yield Shard(tuple(files[first:stop]))
        else:
            cut = hashes.index(min(hashes[first + 1 : stop]), first + 1)
            spans += [(first, cut), (cut, stop)]
