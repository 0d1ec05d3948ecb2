"""Which files a run was made from, so that nothing is ever written over them."""

import glob
import os
import posixpath
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path, PurePath

from adjspark.corpus.listing import list_shards
from adjspark.corpus.locations import is_url
from adjspark.errors import AdjsparkError
from adjspark.escaping import without_secrets
from adjspark.options import ReadOptions
from adjspark.store.folder import RunFolder
from adjspark.store.manifests import ManifestFolder
from adjspark.store.paths import Location, without_local_scheme
from adjspark.store.snapshots import Snapshot


def resolved(location: Location) -> str:
    """A URL as it is, or the full path with every link followed."""
    path = without_local_scheme(location)
    if is_url(path):
        return path
    return os.path.realpath(path if os.path.lexists(path) else os.path.expanduser(path))


def described(files: Iterable[Location | None]) -> dict[str, int]:
    """As a run records them: full paths, with their sizes."""
    paths = (without_secrets(resolved(file)) for file in files if file)
    return {path: os.path.getsize(path) if os.path.isfile(path) else 0 for path in paths}


def is_same_file(first: Location, second: Location) -> bool:
    with suppress(OSError):
        return os.path.samefile(first, second)
    # A store has several schemes, such as s3 and s3a.
    paths = (without_secrets(resolved(location)).split("://", 1)[-1] for location in (first, second))
    return len(set(map(posixpath.normpath, paths))) == 1


def was_read(file: Location, folder: RunFolder) -> bool:
    """Whether an existing file went into any of the folder's totals or snapshots."""
    latest = folder.latest()
    snapshots = [folder.snapshot(number) for number in folder.snapshot_numbers()]
    typed = {each.manifest["totals"]: each.statistics.get("inputs", []) for each in snapshots}
    typed[latest.totals] = latest.sources.get("inputs", [])

    recorded = set(latest.read.items())
    for totals in map(folder.totals, {*folder.all_totals.names(), *filter(None, typed)}):
        files = totals.input_files()
        recorded.update((files or {}).items())
        if files is None and _may_have_been_read(file, typed.get(totals.identity, []), totals, folder):
            return True
    for snapshot in snapshots:
        recorded.update(snapshot.manifest.get("read", {}).items())
        named = filter(None, map(snapshot.settings.get, ("adjectives", "weights")))
        if snapshot.is_format_1 and any(
            _may_have_been_read(file, [path], snapshot, folder) for path in named
        ):
            return True

    # A file that has moved since, with its project, still has its name and size.
    ((path, size),) = described([file]).items()
    name = os.path.basename(path)
    return any(
        (size == old_size > 0 and name == os.path.basename(old_path)) or is_same_file(old_path, path)
        for old_path, old_size in recorded
    )


def _may_have_been_read(
    file: Location, typed: Sequence[str], made: ManifestFolder, folder: RunFolder
) -> bool:
    """For inputs that are known only as they were typed, in an unknown working folder, as in format 1.

    A file is suspect if they could name it. It is cleared only if it is newer than what was `made` from
    them, and some likely working folder has all that was read without any such newer file.
    """
    spellings = [PurePath(path).as_posix() for path in (resolved(file), os.path.abspath(file))]
    is_suspect = any(fnmatch(path, pattern) for path in spellings for pattern in _patterns(typed))
    if not typed or is_url(resolved(file)) or not made.has_manifest():
        return is_suspect
    written = made.manifest_file.modified()
    needed = 1 if isinstance(made, Snapshot) else made.statistics["shards"]
    local = [os.path.expanduser(path) for path in map(without_local_scheme, typed) if not is_url(path)]
    above = list(Path(folder.place.url).parents) if folder.place.is_local else []
    if not all(_ending(path)[:1].isalnum() for path in local):
        del above[1:]  # farther up, an input such as "." would be the whole disk
    is_accounted_for = False
    for working in (Path.cwd(), *above):
        with suppress(AdjsparkError):
            shards = list_shards([str(working / path) for path in local], ReadOptions()).shards
            paths = [[piece.path for piece in shard.pieces] for shard in shards]
            is_suspect |= any(os.path.samefile(path, resolved(file)) for each in paths for path in each)
            is_accounted_for |= sum(min(map(os.path.getmtime, each)) <= written for each in paths) >= needed
    return is_suspect and (os.path.getmtime(resolved(file)) <= written or not is_accounted_for)


def _patterns(typed: Sequence[str]) -> list[str]:
    """For every path that ends as an input does, or lies in such a folder."""
    endings = [_ending(path) or "*" for path in typed]
    readings = [*map(glob.escape, endings), *(ending.replace("**/", "*") for ending in endings)]
    return [f"*/{reading}{inside}" for reading in readings for inside in ("", "/*")]


def _ending(typed: str) -> str:
    """What does not depend on the working folder."""
    path = posixpath.normpath(typed.split("://", 1)[-1].replace(os.sep, "/"))
    return re.sub(r"^((\.\.?|~[^/]*|)(/|$))+", "", path)
