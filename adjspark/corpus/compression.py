"""Decompression that reads every member of an archive, and never mistakes a cut for the end."""

import bz2
import lzma
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import zstandard

_ZSTD_WINDOW_BYTES = 1 << 31  # Reddit's dumps need all of it
_FEED_BYTES = 16 << 10  # little at a time, since the output of one call is unbounded
_SIGNATURE = re.compile(
    rb"(?P<gzip>\x1f\x8b)|(?P<bzip2>BZh[1-9](1AY&SY|\x17rE8P))|(?P<xz>\xfd7zXZ\x00)"
    rb"|(?P<zstd>\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18)"
)
_DECOMPRESSORS: dict[str, Callable[[], Any]] = {
    "gzip": lambda: zlib.decompressobj(wbits=31),
    "zlib": zlib.decompressobj,  # only as a web server's content encoding
    "bzip2": bz2.BZ2Decompressor,
    "xz": lzma.LZMADecompressor,
    "zstd": lambda: zstandard.ZstdDecompressor(max_window_size=_ZSTD_WINDOW_BYTES).decompressobj(),
}


class DamagedArchive(Exception):
    pass


def codec_of(opening: bytes) -> str | None:
    match = _SIGNATURE.match(opening)
    return match.lastgroup if match else None


def decompress(blocks: Iterable[bytes], codec: str) -> Iterator[bytes]:
    """The libraries' file objects will not do: zstd's ignores a cut, bzip2's and xz's a bad later member."""
    member = None
    for block in blocks:
        for offset in range(0, len(block), _FEED_BYTES):
            data = block[offset : offset + _FEED_BYTES]
            while data := (data if member else data.lstrip(b"\0")):  # zeros may pad between members
                member = member or _DECOMPRESSORS[codec]()
                try:
                    output = member.decompress(data)
                except (OSError, zlib.error, lzma.LZMAError, zstandard.ZstdError) as error:
                    raise DamagedArchive(f"damaged ({error})") from error
                yield output
                data, member = (member.unused_data, None) if member.eof else (b"", member)
    if member:
        raise DamagedArchive("truncated")
