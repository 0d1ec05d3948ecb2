"""Files on web servers, whose replies may be chunked, compressed on the way, or without ranges."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from string import punctuation
from typing import Any, BinaryIO
from urllib.parse import quote

from adjspark.corpus.compression import DamagedArchive, decompress
from adjspark.corpus.shards import BLOCK_BYTES
from adjspark.escaping import without_secrets

_TIMEOUT_SECONDS = 120
_CODECS = {"gzip": "gzip", "x-gzip": "gzip", "deflate": "zlib", "zstd": "zstd"}


def is_web(location: str) -> bool:
    return location.startswith(("http://", "https://"))


async def _client(**settings: Any) -> Any:
    """aiohttp's defaults end any download after five minutes, and take a cut gzip stream for a whole one."""
    import aiohttp

    timeout = aiohttp.ClientTimeout(sock_connect=_TIMEOUT_SECONDS, sock_read=_TIMEOUT_SECONDS)
    settings.setdefault("headers", {"Accept-Encoding": "identity"})
    settings.update(timeout=timeout, auto_decompress=False)
    return aiohttp.ClientSession(**settings)


# A signature holds only if its URL is sent exactly as given.
FILESYSTEM_OPTIONS = {"get_client": _client, "encoded": True}


def encoded(url: str) -> str:
    return quote(url, safe=punctuation)


def describe(filesystem: Any, url: str) -> dict[str, Any]:
    """As fsspec's `info`, which reports every failure as a missing file and cannot tell ranges."""
    with _reply(filesystem, url) as reply:
        # Scripts often serve data under the type of a page.
        opening = next(_body(filesystem, reply), b"") if reply.content_type == "text/html" else b""
        details = {
            "type": "file",
            "size": None if _encoding(reply) else reply.content_length,
            "ETag": reply.headers.get("ETag"),
            "LastModified": reply.headers.get("Last-Modified"),
            "is_page": opening.lstrip().startswith(b"<"),
            "has_ranges": False,
        }
    if (details["size"] or 0) > BLOCK_BYTES:
        with _reply(filesystem, url, Range="bytes=1-1") as reply:
            details["has_ranges"] = reply.status == 206
    return details


def open_stream(filesystem: Any, url: str) -> BinaryIO:
    """It cannot seek, and a read is short only at the end."""

    def blocks() -> Iterator[bytes]:
        with _reply(filesystem, url) as reply:
            yield from _body(filesystem, reply)

    return io.BufferedReader(_Stream(blocks()))


@contextmanager
def _reply(filesystem: Any, url: str, **headers: str) -> Iterator[Any]:
    import aiohttp
    from fsspec.asyn import sync

    async def get() -> Any:
        session = await filesystem.set_session()
        options = filesystem.kwargs | {"headers": filesystem.kwargs.get("headers", {}) | headers}
        return await session.get(filesystem.encode_url(url), **options)

    try:
        reply = sync(filesystem.loop, get)
        try:
            if reply.status >= 400:
                kind = FileNotFoundError if reply.status == 404 else OSError
                remedy = (
                    "Try again later" if reply.status >= 429 else "Check the URL, and that it has not expired"
                )
                raise kind(f"the server answered {reply.status} {reply.reason}. {remedy}")
            yield reply
        finally:
            filesystem.loop.call_soon_threadsafe(reply.close)
    except (aiohttp.ClientPayloadError, DamagedArchive) as error:
        raise OSError("the server's reply was cut short or damaged. Try again") from error
    except aiohttp.ClientError as error:
        raise OSError(without_secrets(str(error))) from error


def _encoding(reply: Any) -> str:
    return reply.headers.get("Content-Encoding", "").lower().removeprefix("identity")


def _body(filesystem: Any, reply: Any) -> Iterator[bytes]:
    from fsspec.asyn import sync

    blocks = iter(lambda: sync(filesystem.loop, reply.content.read, BLOCK_BYTES), b"")
    encoding = _encoding(reply)
    if encoding in ("br", "compress"):
        raise OSError(f"the server insists on the content encoding {encoding}. Download the file first")
    return filter(None, decompress(blocks, _CODECS[encoding])) if encoding in _CODECS else blocks


class _Stream(io.RawIOBase):
    def __init__(self, blocks: Iterator[bytes]) -> None:
        self._blocks, self._block = blocks, io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if count := self._block.readinto(buffer):
            return count
        self._block = io.BytesIO(next(self._blocks, b""))
        return self._block.readinto(buffer)
