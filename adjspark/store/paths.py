"""A path on any filesystem, where a file appears whole or not at all."""

import errno
import json
import os
import re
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


def without_local_scheme(location: Location) -> str:
    return re.sub("^(file|local)://", "", os.fspath(location))


@dataclass(frozen=True)
class StoragePath:
    url: str  # an absolute local path, or a URL

    @classmethod
    def at(cls, location: Location) -> "StoragePath":
        url = without_local_scheme(location)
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
            if self.is_local and os.path.isdir(path):
                return sorted(os.listdir(path))  # an old fsspec fails if a file goes while it is listing
            entries = filesystem.ls(path, detail=False)
            # A folder that was made in an object store's console is listed in itself.
            own = [f"{path}/", path] if path in entries and filesystem.isdir(path) else [f"{path}/"]
            return sorted(entry.rstrip("/").rpartition("/")[2] for entry in entries if entry not in own)
        return []

    def sizes(self) -> dict[str, int]:
        """Of the files at any depth, by their paths within the folder. Hidden files are left out."""
        filesystem, path = self._opened
        with self._explained("list"):
            files = filesystem.find(path, detail=True)
        names = (name for name in files if re.search(r"/[^./][^/]*\Z", name))
        return {name.removeprefix(f"{path}/"): files[name]["size"] for name in names}

    def size(self) -> int:
        filesystem, path = self._opened
        with self._explained("read"):
            return filesystem.size(path)

    def modified(self) -> float:
        filesystem, path = self._opened
        with self._explained("read"):
            return filesystem.modified(path).timestamp()

    def read_bytes(self) -> bytes:
        filesystem, path = self._opened
        with self._explained("read"):
            return filesystem.cat_file(path)

    def read_json(self) -> Any:
        with self._explained("read"):
            return json.loads(self.read_bytes())

    def read_json_if_whole(self) -> Any:
        """None if it is missing or cut short. A store that does not answer is still an error."""
        filesystem, path = self._opened
        with self._explained("read"), suppress(FileNotFoundError, NotADirectoryError):
            content = filesystem.cat_file(path)
            with suppress(ValueError):
                return json.loads(content)
        return None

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
                with tempfile.TemporaryDirectory(prefix="adjspark-") as spool:
                    with open(os.path.join(spool, "upload"), "wb") as upload:
                        yield upload
                    with self._explained("write"):  # Windows opens a file by name only once it is closed
                        filesystem.put_file(upload.name, path)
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
                self._replace_with(unfinished)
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

    def _replace_with(self, unfinished: str) -> None:
        filesystem, path = self._opened
        try:
            (os.replace if self.is_local else filesystem.mv)(unfinished, path)
        except OSError as error:
            if error.errno not in (errno.ENOSYS, errno.EOPNOTSUPP):
                raise
            raise StorageError(
                f"Cannot write {self.url} safely, since its disk cannot rename files. "
                "For a mounted bucket, give its URL instead, such as s3://bucket/run."
            ) from error
        if not self.is_local and filesystem.exists(unfinished):  # WebHDFS silently keeps the old file
            filesystem.rm_file(path)
            filesystem.mv(unfinished, path)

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
                "read": "Check that you may read it. If it is damaged, delete it and repeat `adjspark run`.",
            }.get(action, "Check the address and your permissions.")
            raise StorageError(f"Cannot {action} {self.url}: {cause}. {remedy}") from error
