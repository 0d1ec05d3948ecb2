"""One numbered set of results: any named tables, arrays and files, and a manifest that describes them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from adjspark.store.manifests import ManifestFolder
from adjspark.store.parts import parquet_in
from adjspark.store.paths import StoragePath


@dataclass
class SnapshotContents:
    """What the analysis hands over to be stored."""

    tables: dict[str, pa.Table] = field(default_factory=dict)
    arrays: dict[str, np.ndarray] = field(default_factory=dict)
    facts: dict[str, Any] = field(default_factory=dict)  # small, and fit for JSON


@dataclass(frozen=True)
class Snapshot(ManifestFolder):
    """Its manifest: identity, created, version, totals, read, settings, statistics, facts, tables, arrays."""

    MANIFEST = "snapshot.json"

    number: int

    @property
    def facts(self) -> dict[str, Any]:
        return self.manifest["facts"]

    def table(self, name: str) -> pa.Table:
        with self._unless_pruned(), (self.place / f"{name}.parquet").reading() as file:
            return parquet_in(file).read(use_threads=False)

    def array(self, name: str) -> np.ndarray:
        """Read-only. On a local disk it is mapped, so taking one row of a large array is quick."""
        place = self.place / f"{name}.npy"
        with self._unless_pruned(), place.reading() as file:
            if place.is_local:
                return np.asarray(np.load(place.url, mmap_mode="r", allow_pickle=False))
            return np.load(file, allow_pickle=False)

    def file(self, name: str) -> StoragePath:
        """For anything else that belongs to these results, such as a report."""
        return self.place / name

    def write(self, results: SnapshotContents, description: Mapping[str, Any]) -> None:
        for name, table in results.tables.items():
            with (self.place / f"{name}.parquet").writing() as file:
                pq.write_table(table, file, compression="zstd")
        for name, array in results.arrays.items():
            with (self.place / f"{name}.npy").writing() as file:
                np.save(file, array, allow_pickle=False)
        contents = {"tables": sorted(results.tables), "arrays": sorted(results.arrays)}
        self._write_manifest({**description, "facts": results.facts, **contents}, is_final=False)

    def finish(self) -> None:
        """Once every file is there. Whatever it holds now, it is damaged without."""
        self._write_manifest(self.manifest, is_final=True)
