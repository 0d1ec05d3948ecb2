"""A run folder: its marker, its pointer to the latest results, and the way to everything in it."""

from collections.abc import Iterable, Iterator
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

FORMAT = 3
# The copy stands in when the first is lost, as it is for a moment whenever HDFS replaces it.
POINTERS = ("latest.json", "latest.copy.json")
CONTENTS = (RUN_MARKER, *POINTERS, "claim.lock", "claims", "shards", "totals", "snapshots", "staging")


@dataclass(frozen=True)
class Latest:
    """Written last, so that whatever it names is whole."""

    totals: str | None = None
    snapshot: int = 0
    identity: str | None = None  # of that snapshot
    sources: dict[str, Any] = field(default_factory=dict)  # the inputs of those totals, and what was left out
    read: dict[str, int] = field(default_factory=dict)  # the last job's other files, such as its word list


@dataclass(frozen=True)
class RunFolder:
    place: StoragePath

    @classmethod
    def open(cls, location: Location) -> "RunFolder":
        folder = cls(StoragePath.at(location))
        if not folder._is_run_folder():
            raise AdjsparkError(
                f"{folder.place} is not a run folder. Give the folder that `adjspark run` wrote with -o."
            )
        if (found := folder._format()) not in (None, *range(1, FORMAT + 1)):
            raise AdjsparkError(
                f"{folder.place} has format {found}, and this adjspark reads formats up to {FORMAT}. "
                "Use the version that wrote it, or run into a new folder."
            )
        return folder

    @classmethod
    def open_or_vacant(cls, location: Location) -> "RunFolder":
        """A run folder, or a place where one may be made. Writes nothing."""
        folder = cls(StoragePath.at(location))
        if all(name.startswith(UNFINISHED) for name in folder.place.names()):
            return folder
        if not folder._is_run_folder():
            raise AdjsparkError(f"{folder.place} exists and is not a run folder. Give a new or empty folder.")
        return cls.open(location)

    @classmethod
    def open_or_create(cls, location: Location) -> "RunFolder":
        folder = cls.open_or_vacant(location)
        if not folder._is_run_folder():
            folder._mark()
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
        if pointer := self._pointer():
            return Latest(**pointer)
        for snapshot in reversed(self._stored_snapshots()):
            if not snapshot.damaged():  # so that losing both pointers loses no results
                manifest = snapshot.manifest
                return Latest(manifest["totals"], snapshot.number, manifest["identity"], snapshot.statistics)
        return Latest()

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

    def latest_shard_keys(self) -> list[str]:
        totals = self.latest().totals
        return self.totals(totals).shard_keys() if totals else []

    def damaged_shards(self, keys: Iterable[str]) -> list[StoragePath]:
        """Of shards that are not whole, those that once were."""
        finished = self.shards.keys().union(self.latest_shard_keys())
        return [self.shards.place / f"{key}.*" for key in keys if key in finished]

    def snapshot_numbers(self) -> list[int]:
        """The snapshots that were committed and have not been pruned, oldest first."""
        latest = self.latest().snapshot
        return [
            each.number for each in self._stored_snapshots() if each.number <= latest and each.has_manifest()
        ]

    def snapshot(self, number: int) -> Snapshot:
        snapshot = self._snapshot(number)
        if not (0 < number <= self.latest().snapshot and snapshot.has_manifest()):
            present = ", ".join(map(str, self.snapshot_numbers())) or "none"
            raise AdjsparkError(f"{self.place} has no snapshot {number}. It has: {present}.")
        return snapshot

    def latest_snapshot(self) -> Snapshot | None:
        number = self.latest().snapshot
        return self._snapshot(number) if number else None

    def _snapshot(self, number: int) -> Snapshot:
        return Snapshot(self.all_snapshots / f"{number:06d}", number)

    def _stored_snapshots(self) -> list[Snapshot]:
        numbers = sorted(int(name) for name in self.all_snapshots.names() if name.isdecimal())
        return list(map(self._snapshot, numbers))

    def _pointer(self) -> dict[str, Any] | None:
        for name in POINTERS:
            pointer = (self.place / name).read_json_if_whole()
            if isinstance(pointer, dict) and {"totals", "snapshot", "sources"} <= pointer.keys():
                return pointer
        return None

    def _is_run_folder(self) -> bool:
        """One that has lost its marker is known by its pointer."""
        return (self.place / RUN_MARKER).exists() or self._pointer() is not None

    def _format(self) -> Any:
        marker = (self.place / RUN_MARKER).read_json_if_whole()
        return marker.get("format") if isinstance(marker, dict) else None

    def _mark(self) -> None:
        (self.place / RUN_MARKER).write_json({"format": FORMAT})


@dataclass(frozen=True)
class ClaimedFolder:
    """What only the holder of the claim may do."""

    folder: RunFolder
    confirm: Confirm

    def mend(self) -> list[StoragePath]:
        """Writes the marker and the pointers again if they were lost. Returns those that were."""
        folder, found = self.folder, self.folder._format()
        lost = [] if found else [folder.place / RUN_MARKER]
        if folder.latest() != Latest():
            pointers = (folder.place / name for name in (POINTERS[:1] if found == 1 else POINTERS))
            lost += [pointer for pointer in pointers if pointer.read_json_if_whole() is None]
        if lost:
            self.move_latest()
        return lost

    def upgrade(self) -> None:
        """Before any write. Nothing is converted, but an earlier release will no longer touch the folder."""
        self.confirm()
        if self.folder._format() != FORMAT:
            if (latest := self.folder.latest()) != Latest():
                (self.folder.place / POINTERS[1]).write_json(asdict(latest))
            self.folder._mark()

    def next_snapshot(self, identity: str | None = None) -> Snapshot:
        """An empty one, which nobody sees until `move_latest` names it; or the latest, to be made again."""
        self.upgrade()
        latest = self.folder.latest()
        if identity is not None and identity == latest.identity:
            return self.folder._snapshot(latest.snapshot)
        snapshot = self.folder._snapshot(latest.snapshot + 1)
        snapshot.place.remove()
        return snapshot

    def move_latest(self, **changes: Any) -> None:
        self.upgrade()
        latest = asdict(self.folder.latest()) | changes
        for pointer in (self.folder.place / name for name in reversed(POINTERS)):
            if latest != asdict(Latest()) and pointer.read_json_if_whole() != latest:
                pointer.write_json(latest)
