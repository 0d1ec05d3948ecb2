"""The unit of work and of reuse."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from adjspark.escaping import printable

# Files are read in blocks of this size, and byte ranges begin at its multiples.
BLOCK_BYTES = 1 << 20


class Piece(NamedTuple):
    """A file, or the records of it that begin in a byte range."""

    path: str  # absolute, or a URL
    file_size: int
    version: str  # ETag or modification time
    start: int = 0
    end: int | None = None  # None: to the end of the file

    @property
    def file_name(self) -> str:
        return printable(self.path.rpartition("/")[2])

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
        path = printable(first.path)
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
        return hashlib.sha256(self.to_json().encode()).hexdigest()[:32]

    def to_json(self) -> str:
        return json.dumps(self.pieces, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> "Shard":
        return cls(tuple(Piece(*fields) for fields in json.loads(text)))
