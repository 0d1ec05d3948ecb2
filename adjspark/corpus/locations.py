"""Opening a path or URL. Local files bypass fsspec, whose cost per file would dominate tiny ones."""

from typing import Any, BinaryIO

from adjspark.corpus import web
from adjspark.errors import AdjsparkError


def is_url(location: str) -> bool:
    return "://" in location


def filesystem_of(url: str) -> tuple[Any, str]:
    """The fsspec filesystem of a URL, and the path within it."""
    import fsspec

    try:
        if web.is_web(url):
            return fsspec.filesystem("http", **web.FILESYSTEM_OPTIONS), web.encoded(url)
        return fsspec.core.url_to_fs(url)
    except (ImportError, ValueError) as error:
        raise AdjsparkError(f"Cannot open {url}: {error}") from error


def open_bytes(location: str, *, has_ranges: bool = False) -> BinaryIO:
    """A file on a web server can seek only if the server is known to answer ranges."""
    if not is_url(location):
        return open(location, "rb")
    filesystem, path = filesystem_of(location)
    if web.is_web(location) and not has_ranges:
        return web.open_stream(filesystem, path)
    return filesystem.open(path, "rb")


def details_of(url: str) -> dict[str, Any]:
    """What the store says of a file now, whatever it has said before."""
    filesystem, path = filesystem_of(url)
    if web.is_web(url):
        return web.describe(filesystem, path)
    filesystem.invalidate_cache(path)
    return filesystem.info(path)
