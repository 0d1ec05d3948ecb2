"""One numbered set of results: any named tables, arrays and files, and a manifest that describes them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from adjspark.store.parts import parquet_in
from adjspark.store.paths import StoragePath


@dataclass
class SnapshotContents:
    """What the analysis hands over to be stored."""

    tables: dict[str, pa.Table] = field(default_factory=dict)
    arrays: dict[str, np.ndarray] = field(default_factory=dict)
    facts: dict[str, Any] = field(default_factory=dict)  # small, and fit for JSON


@dataclass(frozen=True)
class Snapshot:
    place: StoragePath
    number: int

    @cached_property
    def manifest(self) -> dict[str, Any]:
        """identity, created, version, totals, settings, statistics, facts, tables, arrays."""
        return self._manifest_place.read_json()

    @property
    def settings(self) -> dict[str, Any]:
        return self.manifest["settings"]

    @property
    def statistics(self) -> dict[str, Any]:
        return self.manifest["statistics"]

    @property
    def facts(self) -> dict[str, Any]:
        return self.manifest["facts"]

    def table(self, name: str) -> pa.Table:
        with (self.place / f"{name}.parquet").reading() as file:
            return parquet_in(file).read(use_threads=False)

    def array(self, name: str) -> np.ndarray:
        """Read-only. On a local disk it is mapped, so taking one row of a large array is quick."""
        place = self.place / f"{name}.npy"
        with place.reading() as file:
            if place.is_local:
                return np.asarray(np.load(place.url, mmap_mode="r", allow_pickle=False))
            return np.load(file, allow_pickle=False)

    def file(self, name: str) -> StoragePath:
        """For anything else that belongs to these results, such as a report."""
        return self.place / name

    def is_whole(self) -> bool:
        return self._manifest_place.exists()

    def write(self, results: SnapshotContents, description: Mapping[str, Any]) -> None:
        for name, table in results.tables.items():
            with (self.place / f"{name}.parquet").writing() as file:
                pq.write_table(table, file, compression="zstd")
        for name, array in results.arrays.items():
            with (self.place / f"{name}.npy").writing() as file:
                np.save(file, array, allow_pickle=False)
        contents = {"tables": sorted(results.tables), "arrays": sorted(results.arrays)}
        self._manifest_place.write_json({**description, "facts": results.facts, **contents})

    def remove(self) -> None:
        self._manifest_place.remove()  # first, so that a half-removed snapshot is never taken for whole
        self.place.remove()

    @property
    def _manifest_place(self) -> StoragePath:
        return self.place / "snapshot.json"
