"""Which version of a file was listed, and whether that is still the one there."""

import os
import platform
from datetime import datetime
from typing import Any

from adjspark.corpus.locations import details_of, is_url
from adjspark.corpus.shards import Piece
from adjspark.errors import AdjsparkError

_VERSION_KEYS = "ETag etag generation blob_id mtime LastModified last_modified modify created".split()


def local_file(path: str, status: os.stat_result) -> Piece:
    stamp = (platform.node(), status.st_ctime_ns)
    return Piece(path, status.st_size, str(status.st_mtime_ns), stamp=stamp)


def remote_file(url: str, details: dict[str, Any]) -> Piece:
    value = next(filter(None, map(details.get, _VERSION_KEYS)), "")
    # A store may spell a time or an ETag in one way for a folder's listing, and in another for one file.
    version = str(value.timestamp() if isinstance(value, datetime) else value).strip('"')
    return Piece(url, details["size"] or 0, version, has_ranges=details.get("has_ranges", True))


def check_unchanged(listed: Piece) -> None:
    """Counts are stored under the listed version, so they must come from no other."""
    if not listed.version:
        return
    if is_url(listed.path):
        found = remote_file(listed.path, details_of(listed.path))
    else:
        found = local_file(listed.path, os.stat(listed.path))
    # Another machine has its own stamps, and may keep times less precisely.
    elsewhere = found.stamp[:1] != listed.stamp[:1]
    if elsewhere:
        is_same = int(found.version) // 10**9 == int(listed.version) // 10**9
    else:
        is_same = (found.version, found.stamp) == (listed.version, listed.stamp)
    if not is_same or found.file_size != listed.file_size:
        raise AdjsparkError(
            f"{listed.name} changed after the run had listed it. Run again once nothing is writing to it."
            + " If each machine has its own copy, give all the same modification time." * elsewhere
        )
