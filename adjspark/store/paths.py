"""A path on any filesystem, where a file appears whole or not at all."""

import json
import os
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from typing import IO, Any

import fsspec

from adjspark.errors import AdjsparkError

# Here an upload is atomic and a rename is not; elsewhere it is the other way round.
OBJECT_STORES = {"s3", "s3a", "gs", "gcs", "abfs", "abfss", "az"}
UNFINISHED = ".unfinished-"

Location = str | os.PathLike[str]  # a path or URL, as a user gives it


class StorageError(AdjsparkError):
    """The run folder could not be read or written."""


@dataclass(frozen=True)
class StoragePath:
    url: str  # an absolute local path, or a URL

    @classmethod
    def at(cls, location: Location) -> "StoragePath":
        url = os.fspath(location).removeprefix("file://")
        return cls(url.rstrip("/") if "://" in url else os.path.abspath(os.path.expanduser(url)))

    def __truediv__(self, name: str) -> "StoragePath":
        return StoragePath(f"{self.url}/{name}")

    def __str__(self) -> str:
        return self.url

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return StoragePath, (self.url,)  # each executor opens the filesystem with its own credentials

    @property
    def is_local(self) -> bool:
        return "://" not in self.url

    def exists(self) -> bool:
        filesystem, path = self._opened
        with self._explained("read"):
            try:
                return bool(filesystem.info(path))
            except (FileNotFoundError, NotADirectoryError):
                return False

    def names(self) -> list[str]:
        """What the folder holds; nothing if it does not exist."""
        filesystem, path = self._opened
        with self._explained("list"), suppress(FileNotFoundError):
            return sorted(entry.rstrip("/").rpartition("/")[2] for entry in filesystem.ls(path, detail=False))
        return []

    def read_bytes(self) -> bytes:
        filesystem, path = self._opened
        with self._explained("read"):
            return filesystem.cat_file(path)

    def read_json(self) -> Any:
        with self._explained("read"):
            return json.loads(self.read_bytes())

    @contextmanager
    def reading(self) -> Iterator[IO[bytes]]:
        filesystem, path = self._opened
        with self._explained("read"), filesystem.open(path, "rb", block_size=2**22) as file:
            yield file

    def write_bytes(self, data: bytes | memoryview) -> None:
        with self.writing() as file:
            file.write(data)

    def write_json(self, value: Any) -> None:
        self.write_bytes(json.dumps(value, indent=1).encode() + b"\n")

    @contextmanager
    def writing(self) -> Iterator[IO[bytes]]:
        """The file takes its name only if the block succeeds, so a retried task may safely write it again."""
        filesystem, path = self._opened
        with self._explained("write", OSError):
            if self._protocol in OBJECT_STORES:
                with tempfile.NamedTemporaryFile(prefix="adjspark-") as spool:
                    yield spool.file
                    spool.flush()
                    with self._explained("write"):
                        filesystem.put_file(spool.name, path)
                return
            folder = path.rpartition("/")[0]
            unfinished = f"{folder}/{UNFINISHED}{uuid.uuid4().hex}"
            filesystem.makedirs(folder, exist_ok=True)
            try:
                with filesystem.open(unfinished, "wb") as file:
                    yield file
                    if self.is_local:
                        file.flush()
                        os.fsync(file.fileno())
                (os.replace if self.is_local else filesystem.mv)(unfinished, path)
            except BaseException:
                with suppress(OSError):
                    filesystem.rm_file(unfinished)
                raise

    def remove(self) -> None:
        """Remove a file or a whole folder, if it is there."""
        filesystem, path = self._opened
        with self._explained("remove"), suppress(FileNotFoundError):
            if self._protocol in OBJECT_STORES:
                for file in filesystem.find(path):  # `rm` would take brackets in a name for a pattern
                    filesystem.rm_file(file)
            else:
                filesystem.rm(path, recursive=True)

    @property
    def _protocol(self) -> str:
        return "file" if self.is_local else self.url.partition("://")[0]

    @cached_property
    def _opened(self) -> tuple[fsspec.AbstractFileSystem, str]:
        if self.is_local:
            return fsspec.filesystem("file"), self.url.replace(os.sep, "/")
        with self._explained("open"):
            return fsspec.url_to_fs(self.url, use_listings_cache=False)

    @contextmanager
    def _explained(self, action: str, caught: type[Exception] = Exception) -> Iterator[None]:
        """Each store's client has errors of its own, and none of them names the remedy."""
        try:
            yield
        except AdjsparkError:
            raise
        except caught as error:
            cause = str(getattr(error, "strerror", None) or error).rstrip(".")
            remedy = {
                "write": "Check the space and permissions there, and run again. Earlier results are whole.",
                "read": "Check that the run folder is whole and that you may read it.",
            }.get(action, "Check the address and your permissions.")
            raise StorageError(f"Cannot {action} {self.url}: {cause}. {remedy}") from error
