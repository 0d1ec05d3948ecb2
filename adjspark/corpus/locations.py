"""Opening a path or URL. Local files bypass fsspec, whose cost per file would dominate tiny ones."""

from typing import Any, BinaryIO

from adjspark.errors import AdjsparkError


def is_url(location: str) -> bool:
    return "://" in location


def filesystem_of(url: str) -> tuple[Any, str]:
    """The fsspec filesystem of a URL, and the path within it."""
    from fsspec.core import url_to_fs

    try:
        return url_to_fs(url)
    except (ImportError, ValueError) as error:
        raise AdjsparkError(f"Cannot open {url}: {error}") from error


def open_bytes(location: str) -> BinaryIO:
    if not is_url(location):
        return open(location, "rb")
    filesystem, path = filesystem_of(location)
    return filesystem.open(path, "rb")
