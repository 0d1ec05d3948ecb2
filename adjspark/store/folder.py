"""A run folder: its marker, its pointer to the latest results, and the way to everything in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from typing import Any

from adjspark.corpus.file_names import RUN_MARKER
from adjspark.errors import AdjsparkError
from adjspark.store.claim import Confirm, claim
from adjspark.store.paths import UNFINISHED, Location, StoragePath
from adjspark.store.shards import StoredShards
from adjspark.store.snapshots import Snapshot
from adjspark.store.totals import Totals

FORMAT = 1
CONTENTS = (RUN_MARKER, "latest.json", "claim.lock", "claims", "shards", "totals", "snapshots")


@dataclass(frozen=True)
class Latest:
    """Written last, so that whatever it names is whole."""

    totals: str | None = None
    snapshot: int = 0
    sources: dict[str, Any] = field(default_factory=dict)  # the inputs of those totals, and what was left out


@dataclass(frozen=True)
class RunFolder:
    place: StoragePath

    @classmethod
    def open(cls, location: Location) -> "RunFolder":
        place = StoragePath.at(location)
        if not (place / RUN_MARKER).exists():
            raise AdjsparkError(
                f"{place} is not a run folder. Give the folder that `adjspark run` wrote with -o."
            )
        marker = (place / RUN_MARKER).read_json()
        found = marker.get("format") if isinstance(marker, dict) else None
        if found != FORMAT:
            raise AdjsparkError(
                f"{place} has format {found}, and this adjspark reads format {FORMAT}. "
                "Use the version that wrote it, or run into a new folder."
            )
        return cls(place)

    @classmethod
    def open_or_vacant(cls, location: Location) -> "RunFolder":
        """A run folder, or a place where one may be made. Writes nothing."""
        place = StoragePath.at(location)
        names = [name for name in place.names() if not name.startswith(UNFINISHED)]
        if any(names) and RUN_MARKER not in names:
            raise AdjsparkError(f"{place} exists and is not a run folder. Give a new or empty folder.")
        return cls.open(location) if RUN_MARKER in names else cls(place)

    @classmethod
    def open_or_create(cls, location: Location) -> "RunFolder":
        folder = cls.open_or_vacant(location)
        if not (folder.place / RUN_MARKER).exists():
            (folder.place / RUN_MARKER).write_json({"format": FORMAT})
        return folder

    def check_shared(self) -> None:
        """Called on an executor, which would otherwise write to a disk that nobody else reads."""
        if not (self.place / RUN_MARKER).exists():
            raise AdjsparkError(
                f"A worker cannot see the run folder {self.place}. "
                "Put it on a disk that all workers share, or give a URL such as s3://bucket/run."
            )

    @contextmanager
    def claimed(self) -> Iterator["ClaimedFolder"]:
        with claim(self.place) as confirm:
            yield ClaimedFolder(self, confirm)

    def latest(self) -> Latest:
        pointer = self.place / "latest.json"
        return Latest(**pointer.read_json()) if pointer.exists() else Latest()

    @property
    def shards(self) -> StoredShards:
        return StoredShards(self.place / "shards")

    @property
    def staging(self) -> StoragePath:
        return self.place / "staging"

    @property
    def all_totals(self) -> StoragePath:
        return self.place / "totals"

    @property
    def all_snapshots(self) -> StoragePath:
        return self.place / "snapshots"

    def totals(self, identity: str) -> Totals:
        return Totals(self.all_totals / identity, identity)

    def latest_totals(self) -> Totals:
        identity = self.latest().totals
        if identity is None:
            raise AdjsparkError(f"Nothing has been counted in {self.place} yet. Run `adjspark run` into it.")
        return self.totals(identity)

    def snapshot_numbers(self) -> list[int]:
        """The snapshots that were committed and have not been pruned, oldest first."""
        latest = self.latest().snapshot
        numbers = sorted(int(name) for name in self.all_snapshots.names() if name.isdecimal())
        return [number for number in numbers if number <= latest and self._snapshot(number).is_whole()]

    def snapshot(self, number: int) -> Snapshot:
        snapshot = self._snapshot(number)
        if not (0 < number <= self.latest().snapshot and snapshot.is_whole()):
            present = ", ".join(map(str, self.snapshot_numbers())) or "none"
            raise AdjsparkError(f"{self.place} has no snapshot {number}. It has: {present}.")
        return snapshot

    def latest_snapshot(self) -> Snapshot | None:
        number = self.latest().snapshot
        return self._snapshot(number) if number else None

    def _snapshot(self, number: int) -> Snapshot:
        return Snapshot(self.all_snapshots / f"{number:06d}", number)


@dataclass(frozen=True)
class ClaimedFolder:
    """What only the holder of the claim may do."""

    folder: RunFolder
    confirm: Confirm

    def next_snapshot(self) -> Snapshot:
        """An empty snapshot, which nobody sees until `move_latest` names it."""
        self.confirm()
        snapshot = self.folder._snapshot(self.folder.latest().snapshot + 1)
        snapshot.place.remove()
        return snapshot

    def move_latest(self, **changes: Any) -> None:
        self.confirm()
        latest = asdict(self.folder.latest())
        if latest | changes != latest:
            (self.folder.place / "latest.json").write_json(latest | changes)
