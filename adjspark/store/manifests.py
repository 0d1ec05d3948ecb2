"""A folder of files that belong together, whose manifest is written last and lists them with their sizes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from adjspark.store.paths import StorageError, StoragePath


@dataclass(frozen=True)
class ManifestFolder:
    MANIFEST: ClassVar[str]

    place: StoragePath

    @cached_property
    def manifest(self) -> dict[str, Any]:
        with self._unless_pruned():
            return self.manifest_file.read_json()

    @property
    def manifest_file(self) -> StoragePath:
        return self.place / self.MANIFEST

    @property
    def settings(self) -> dict[str, Any]:
        return self.manifest["settings"]

    @property
    def statistics(self) -> dict[str, Any]:
        return self.manifest["statistics"]

    @property
    def is_format_1(self) -> bool:
        """Then its files are not listed, and its snippets were stored unmasked."""
        return "files" not in self.manifest

    def has_manifest(self) -> bool:
        return self.manifest_file.read_json_if_whole() is not None

    def damaged(self) -> list[StoragePath]:
        """The files that are missing, or not of the size that they were written with."""
        manifest = self.manifest_file.read_json_if_whole()
        if manifest is None or (written := manifest.get("files", {})) is None:
            return [self.manifest_file]
        found = self.place.sizes()
        return [self.place / name for name, size in written.items() if found.get(name) != size]

    def check_undamaged(self) -> None:
        if damaged := self.damaged():
            raise StorageError(
                f"{damaged[0]} is missing or damaged. First repeat `adjspark run`, to mend it."
            )

    def check_present(self) -> None:
        if not self.manifest_file.exists():
            raise StorageError(
                f"{self.place} has been pruned, or has lost its {self.MANIFEST}. Open the run again "
                "for its latest results; if these were the latest, repeat `adjspark run`."
            )

    def remove(self) -> None:
        self.manifest_file.remove()  # first, so that what is half removed is never taken for whole
        self.place.remove()

    def _write_manifest(self, contents: dict[str, Any], *, is_final: bool) -> None:
        files = {name: size for name, size in self.place.sizes().items() if name != self.MANIFEST}
        self.manifest_file.write_json(contents | {"files": files if is_final else None})
        vars(self).pop("manifest", None)

    @contextmanager
    def _unless_pruned(self) -> Iterator[None]:
        try:
            yield
        except StorageError:
            self.check_present()
            raise
