"""The unit of work and of reuse."""

import hashlib
import json
import uuid
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from adjspark.corpus.file_names import base_name
from adjspark.escaping import printable, without_secrets

# Files are read in blocks of this size, and byte ranges begin at its multiples.
BLOCK_BYTES = 1 << 20


class Piece(NamedTuple):
    """A file, or the records of it that begin in a byte range."""

    path: str  # absolute, or a URL
    file_size: int
    version: str  # ETag or modification time; empty if the store gives neither
    start: int = 0
    end: int | None = None  # None: to the end of the file
    has_ranges: bool = True  # whether it can be read from the middle
    stamp: tuple[str, int] | tuple[()] = ()  # the host and ctime, which reveal a swap that keeps the version

    @property
    def name(self) -> str:
        return printable(without_secrets(self.path))

    @property
    def file_name(self) -> str:
        return printable(base_name(self.path))

    @property
    def size(self) -> int:
        return (self.file_size if self.end is None else self.end) - self.start


@dataclass(frozen=True)
class Shard:
    """One piece, or a pack of tiny files. A byte range may turn out to hold no documents."""

    pieces: tuple[Piece, ...]

    @property
    def name(self) -> str:
        first = self.pieces[0]
        path = first.name
        if len(self.pieces) > 1:
            return f"{path} and {len(self.pieces) - 1:,} more files"
        if first.size < first.file_size:
            return f"{path} (bytes {first.start:,} to {first.start + first.size:,})"
        return path

    @cached_property
    def size(self) -> int:
        return sum(piece.size for piece in self.pieces)

    @cached_property
    def identity(self) -> str:
        """A file without a version can never be shown to be unchanged, so it is new each time."""
        pieces = [(p.path, p.file_size, p.version or uuid.uuid4().hex, p.start, p.end) for p in self.pieces]
        return hashlib.sha256(json.dumps(pieces).encode()).hexdigest()[:32]
