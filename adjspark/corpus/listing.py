"""From the files, folders, globs and URLs that a user names to the shards of a corpus."""

import glob
import os
import posixpath
import re
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from adjspark.corpus.file_names import RUN_MARKER, base_name, reason_to_leave_out, split_extensions
from adjspark.corpus.locations import details_of, filesystem_of, is_url
from adjspark.corpus.sharding import plan_shards
from adjspark.corpus.shards import Piece, Shard
from adjspark.corpus.versions import local_file, remote_file
from adjspark.corpus.web import is_web
from adjspark.errors import AdjsparkError
from adjspark.escaping import printable, without_secrets
from adjspark.options import ReadOptions

_RUN_FOLDER = "a run folder"
_WILDCARD = re.compile(r"[*?[]")
_PAGE_NAME = re.compile(r"(?!index\.).*\.(html?|xml)", re.IGNORECASE)


class Listing(NamedTuple):
    shards: list[Shard]
    left_out: list[tuple[str, str]]  # path, reason


def list_shards(inputs: Sequence[str], options: ReadOptions, *, run_folder: str | None = None) -> Listing:
    """List the corpus without opening any file. The order of the inputs makes no difference."""
    finder = _FileFinder(run_folder)
    for location in map(os.fspath, inputs):
        local = _local_path(location)
        try:
            found = finder.add_url(location) if local is None else finder.add_local(local)
        except AdjsparkError:
            raise
        except Exception as error:  # each remote store's client has exceptions of its own
            raise AdjsparkError(f"Cannot list {location}: {error}") from error
        if not found:
            raise AdjsparkError(f"No file or folder matches {location!r}. Check the path.")
    left_out = sorted({(printable(without_secrets(path)), reason) for path, reason in finder.left_out})
    if not finder.files:
        why = "".join(f" Left out {path}: {reason}." for path, reason in left_out[:3])
        named = ", ".join(map(str, inputs))
        raise AdjsparkError(f"No documents: there are no files to read in {named}.{why}")
    return Listing(plan_shards(list(finder.files.values()), options), left_out)


def _local_path(location: str) -> str | None:
    if location.startswith("file://"):
        return location.removeprefix("file://")
    if is_url(location):
        return None
    return location if os.path.lexists(location) else os.path.expanduser(location)


def _fixed_folder(pattern: str) -> str:
    """The folder of a glob that lies before its first wildcard."""
    return posixpath.dirname(_WILDCARD.split(pattern, maxsplit=1)[0])


def _between(folder: str, path: str) -> list[str]:
    """The paths from just below a folder down to a path within it."""
    names = path[len(folder) :].replace(os.sep, "/").strip("/").split("/")
    return [posixpath.join(folder, *names[: depth + 1]) for depth in range(len(names))]


def _details_if_any(url: str) -> dict[str, Any] | None:
    try:
        return details_of(url)
    except FileNotFoundError:
        return None


def _is_folder(details: dict[str, Any]) -> bool:
    """A store's console makes a folder as an empty object whose key ends in a slash."""
    return details.get("type", "directory") == "directory" or details.get("name", "").endswith("/")


class _FileFinder:
    def __init__(self, run_folder: str | None) -> None:
        self.files: dict[str, Piece] = {}  # by real path
        self.left_out: list[tuple[str, str]] = []
        self._walked: set[str] = set()
        self._real_folder = cache(os.path.realpath)
        self._run_folder = None
        if run_folder is not None:
            local = _local_path(os.fspath(run_folder))
            self._run_folder = run_folder.rstrip("/") if local is None else os.path.realpath(local)

    def _keep(self, file: Piece, real_path: str, *, empty: bool) -> None:
        extension, compressed = split_extensions(file.path) if empty else ("", False)
        if empty and not compressed and extension != "parquet":  # an empty archive is a truncated one
            self.left_out.append((file.path, "empty"))
            return
        if other := self.files.get(real_path):
            file, spare = sorted((file, other), key=lambda f: (f.path != real_path, f.path))
            again = "given twice" if spare.path == file.path else f"the same file as {file.name}"
            self.left_out.append((spare.path, again))
        self.files[real_path] = file

    def _admits(self, path: str, reason: str | None) -> bool:
        if reason:
            self.left_out.append((path, reason))
        return not reason

    def add_local(self, location: str) -> bool:
        if os.path.lexists(location):
            if self._admits(location, reason_to_leave_out(os.path.basename(location), asked_for=True)):
                self._add_local_path(location)
            return True
        folder = os.path.dirname(location)
        while folder and not os.path.isdir(folder):  # an existing folder's name is no pattern
            folder = os.path.dirname(folder)
        matches = sorted(glob.glob(glob.escape(folder) + location[len(folder) :], recursive=True))
        folder_reason = cache(self._folder_reason)
        for match in matches:
            parents = _between(folder, match)[:-1]
            if not all(self._admits(parent, folder_reason(parent)) for parent in parents):
                continue
            # A trailing ** matches a folder's files as well as the folder.
            is_spare = location.endswith("**") and os.path.isdir(match)
            if self._admits(match, reason_to_leave_out(os.path.basename(match))) and not is_spare:
                self._add_local_path(match)
        return bool(matches)

    def _folder_reason(self, path: str) -> str | None:
        if self._is_run_folder(self._real_folder(path)):
            return _RUN_FOLDER
        return reason_to_leave_out(os.path.basename(path))

    def _is_run_folder(self, real_path: str) -> bool:
        return real_path == self._run_folder or os.path.exists(os.path.join(real_path, RUN_MARKER))

    def _add_local_path(self, path: str) -> None:
        if os.path.isfile(path):
            # A link keeps its own name, which may be all that tells the format.
            folder, name = os.path.split(path)
            path = os.path.join(self._real_folder(folder), name)
            self._keep_local(path, os.path.realpath(path) if os.path.islink(path) else path, os.stat(path))
        elif os.path.isdir(path):
            self._walk(self._real_folder(path), path)
        elif os.path.exists(path):
            raise AdjsparkError(f"{path} is a pipe or device, which workers cannot share. Save it to a file.")
        else:
            raise AdjsparkError(f"{printable(path)} is a broken link. Mend or remove it.")

    def _keep_local(self, path: str, real_path: str, status: os.stat_result) -> None:
        self._keep(local_file(path, status), real_path, empty=not status.st_size)

    def _walk(self, real_path: str, path: str) -> None:
        if real_path in self._walked:
            self.left_out.append((path, "a folder that is listed already"))
            return
        self._walked.add(real_path)
        if not self._admits(path, _RUN_FOLDER if self._is_run_folder(real_path) else None):
            return
        for entry in list(os.scandir(real_path)):
            if not self._admits(entry.path, reason_to_leave_out(entry.name)):
                continue
            if entry.is_file(follow_symlinks=False):
                self._keep_local(entry.path, entry.path, entry.stat())
            elif entry.is_symlink() or entry.is_dir():
                self._add_local_path(entry.path)
            else:
                self.left_out.append((entry.path, "not a regular file"))

    def add_url(self, url: str) -> bool:
        filesystem, root = filesystem_of(url)
        filesystem.invalidate_cache()
        details = _details_if_any(url)
        if details and not _is_folder(details):
            if self._admits(url, reason_to_leave_out(base_name(url), asked_for=True)):
                self._keep_remote(url, details)
            return True
        root, url = root.rstrip("/"), url.rstrip("/")
        # The filesystem's own paths lack the scheme, and for some stores the host.
        prefix = url.removesuffix(root) if url.endswith(root) else url.partition("://")[0] + "://"
        prefix = "" if is_web(url) else prefix
        if details:
            folder, matches = root, {root: details}
        else:
            folder = _fixed_folder(root)
            matches = filesystem.glob(root, detail=True) if _WILDCARD.search(without_secrets(root)) else {}
        found = dict(matches)
        for path, details in matches.items():
            if _is_folder(details):
                found.update(filesystem.find(path, detail=True))
        # An index page also links to itself, sorted in other ways.
        files = {path: info for path, info in found.items() if base_name(path) and not _is_folder(info)}
        runs = {posixpath.dirname(path) for path in files if posixpath.basename(path) == RUN_MARKER}
        if folder != root:  # a glob may match a run folder's files and miss its marker
            parents = {step for path in files for step in _between(folder, path)[:-1]}
            runs.update(parent for parent in parents if filesystem.exists(f"{parent}/{RUN_MARKER}"))

        def reason(path: str) -> str | None:
            if path in runs or prefix + path == self._run_folder:
                return _RUN_FOLDER
            return None if path == folder else reason_to_leave_out(posixpath.basename(path))

        for path, details in files.items():
            if all(self._admits(prefix + step, reason(step)) for step in (folder, *_between(folder, path))):
                self._keep_remote(prefix + path, details_of(path) if is_web(path) else details)
        return bool(matches)

    def _keep_remote(self, url: str, details: dict[str, Any]) -> None:
        file = remote_file(url, details)
        if details.get("is_page") and not _PAGE_NAME.fullmatch(file.file_name):
            raise AdjsparkError(
                f"{file.name} is a web page, such as a folder's index or a sign-in page, and not a corpus. "
                "Give the URL of each file, or a glob such as https://HOST/FOLDER/*.jsonl."
            )
        if details.get("contentEncoding") == "gzip":
            raise AdjsparkError(
                f"{file.name} is stored with Content-Encoding: gzip, and would be read only in part. "
                "Clear that (gcloud storage objects update --clear-content-encoding), or download it."
            )
        self._keep(file, url, empty=details["size"] == 0)
