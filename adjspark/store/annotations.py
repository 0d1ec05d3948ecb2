"""The folder of Parquet files that `annotate` writes, which no reader can open until it is whole."""

import re
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from adjspark.corpus.shards import Shard
from adjspark.errors import AdjsparkError
from adjspark.store.claim import claim
from adjspark.store.folder import RunFolder
from adjspark.store.output import writable
from adjspark.store.paths import UNFINISHED, StoragePath

# Readers skip a name that starts with "_", and fail on INCOMPLETE, which only looks like Parquet. Removing
# it is a commit that is atomic on any store.
INCOMPLETE, SUCCESS, CLAIM = "INCOMPLETE.parquet", "_SUCCESS", "_adjspark"
PART = re.compile(r"mentions-\d+-[0-9a-f]{8}\.parquet")
NOTICE = b"These annotations are incomplete. Repeat `adjspark annotate`.\n"


class ShardsFailed(AdjsparkError):
    """Raised once every task has ended, so no more files can appear."""


@dataclass(frozen=True)
class AnnotationFolder:
    place: StoragePath
    job: str = field(default_factory=lambda: uuid.uuid4().hex[:8])

    def part(self, number: int) -> StoragePath:
        """A retried task writes the same file again."""
        return self.place / f"mentions-{number:05d}-{self.job}.parquet"

    def check_replaceable(self, run: RunFolder, shards: Sequence[Shard]) -> None:
        names = {name for name in self.place.names() if not name.startswith(".")}
        others = {name for name in names if not PART.fullmatch(name)} - {INCOMPLETE, SUCCESS, CLAIM}
        if others or names == {SUCCESS}:
            raise AdjsparkError(f"{self.place} exists and holds other data. Give a new or empty folder.")
        writable((self.place / INCOMPLETE).url, [run])
        for piece in (piece for shard in shards for piece in shard.pieces if piece.file_name in names):
            writable((self.place / piece.file_name).url, [piece.path])

    def check_shared(self) -> None:
        if not (self.place / INCOMPLETE).exists():
            raise AdjsparkError(
                f"A worker cannot see {self.place}. Put it on a disk that all workers share, or give a URL."
            )

    @contextmanager
    def replacing(self) -> Iterator[None]:
        """Earlier annotations stay until the new ones are whole, and stand again if the input is at fault."""
        with claim(self.place / CLAIM) as confirm:
            was_whole = {SUCCESS, INCOMPLETE}.intersection(self.place.names()) == {SUCCESS}
            (self.place / INCOMPLETE).write_bytes(NOTICE)
            (self.place / SUCCESS).remove()
            try:
                yield
            except ShardsFailed:
                if was_whole:
                    self._commit(own=False)
                raise
            confirm()
            self._commit(own=True)

    def _commit(self, *, own: bool) -> None:
        """Keeps either this job's parts or the earlier ones."""
        for name in self.place.names():
            if name.startswith(UNFINISHED) or (PART.fullmatch(name) and (self.job in name) != own):
                (self.place / name).remove()
        (self.place / INCOMPLETE).remove()
        (self.place / SUCCESS).write_bytes(b"")
