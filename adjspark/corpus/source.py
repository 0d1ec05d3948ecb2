"""An open file as blocks or lines of UTF-8, whatever its compression and encoding."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain
from typing import BinaryIO

from adjspark.corpus.compression import DamagedArchive, codec_of, decompress
from adjspark.corpus.file_names import split_extensions
from adjspark.corpus.shards import BLOCK_BYTES, Piece
from adjspark.errors import AdjsparkError
from adjspark.options import MAX_RECORD_BYTES, ReadOptions

_MAX_COUNTED_BYTES = 256 << 20
_SHORTEST_ARCHIVE_BYTES = 10
_LINE_OR_BLANK_RUN = re.compile(rb"\s*[\r\n]|[^\r\n]+(?:\r\n?|\n)?")

# A lone surrogate becomes invalid UTF-8, so readers meet bad bytes in one way for every encoding.
codecs.register_error("adjspark.mark", lambda error: ("\udcff", error.end))  # type: ignore[attr-defined]


def count_line_ends(data: bytes) -> int:
    return data.count(b"\n") + (data.count(b"\r") - data.count(b"\r\n") if b"\r" in data else 0)


def is_valid(text: str) -> bool:
    """Whether bytes that were decoded with "surrogateescape" were UTF-8."""
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True


def is_mostly_blank(data: bytes) -> bool:
    for part in (data[::101], data):  # a sample spares ordinary text the full count
        has_empty_lines = max(part.count(b"\n"), part.count(b"\r")) > 0.4 * len(part)
        if not has_empty_lines and len(part.translate(None, b" \t\r\n")) >= 0.02 * len(part):
            return False
    return True


def split_lines(data: bytes) -> list[bytes]:
    """Where there is little else, a run of blank lines comes as one, since there may be millions."""
    return _LINE_OR_BLANK_RUN.findall(data) if is_mostly_blank(data) else data.splitlines(keepends=True)


class Source:
    """Its content can be taken once, through `blocks` or `lines`."""

    def __init__(self, file: BinaryIO, piece: Piece, options: ReadOptions) -> None:
        self.file = file
        self.piece = piece
        self.path = piece.name
        self.extension, named_compressed = split_extensions(piece.path)
        self.opening = self._read(BLOCK_BYTES)  # decompressed, but in the file's own encoding
        self._rest = self._file_blocks() if len(self.opening) == BLOCK_BYTES else iter(())
        codec = codec_of(self.opening)
        if codec:
            self._rest = _whole_blocks(decompress(chain([self.opening], self._rest), codec))
            self.opening = next(self._rest, b"")
        elif named_compressed and len(self.opening) < _SHORTEST_ARCHIVE_BYTES:
            raise DamagedArchive("truncated")
        self.compressed = codec is not None
        self.seekable = not codec and options.is_utf8
        self.head = self.opening  # the first block in UTF-8
        if not options.is_utf8 and not self.opening.startswith(b"PAR1"):
            self._rest = _whole_blocks(self._as_utf8(chain([self.opening], self._rest), options.encoding))
            self.head = next(self._rest, b"")
        self._lines_before: int | None = None

    def _read(self, size: int) -> bytes:
        """A stream may give less than was asked for, and still have more."""
        data = self.file.read(size)
        while len(data) < size and (more := self.file.read(size - len(data))):
            data += more
        return data

    def _file_blocks(self) -> Iterator[bytes]:
        while block := self._read(BLOCK_BYTES):
            yield block

    def _as_utf8(self, blocks: Iterable[bytes], encoding: str) -> Iterator[bytes]:
        try:
            for text in codecs.iterdecode(blocks, encoding, "adjspark.mark"):
                yield text.encode(errors="surrogatepass")
        except UnicodeError as error:
            raise AdjsparkError(f"{self.path} is not in {encoding} ({error}). Change --encoding.") from error

    def take_whole_file(self) -> None:
        self.piece = self.piece._replace(start=0, end=None)

    def blocks(self) -> Iterator[bytes]:
        """From the start of the piece to the end of the file; all but the last are BLOCK_BYTES long."""
        if self.piece.start:
            self.file.seek(self.piece.start)
        blank = 0
        for block in self._file_blocks() if self.piece.start else chain([self.head], self._rest):
            blank += len(block) * is_mostly_blank(block)
            if blank > MAX_RECORD_BYTES:
                raise AdjsparkError(
                    f"{self.path} is over the limit of {MAX_RECORD_BYTES >> 20} MiB of blank lines. "
                    "Remove them, or leave it out of the input."
                )
            yield block

    def lines(self) -> Iterator[tuple[int, int, bytes]]:
        """The number, offset and bytes of each line that begins after the piece's start and up to its end."""
        start, end = self.piece.start, self.piece.end
        offset = start
        for number, line in chain.from_iterable(self._line_batches()):
            if end is not None and offset > end:
                return
            if number > 1 or not start:
                yield number, offset, line
            offset += len(line)

    def _line_batches(self) -> Iterator[Iterable[tuple[int, bytes]]]:
        unfinished, number = bytearray(), 1
        for block in self.blocks():
            cut = block.rfind(b"\n") + 1 or block.rfind(b"\r", 0, -1) + 1  # a last CR may be half of a CRLF
            if cut:
                data = b"".join((unfinished, memoryview(block)[:cut]))
                lines = split_lines(data)
                steps = list(map(count_line_ends, lines)) if is_mostly_blank(data) else [1] * len(lines)
                yield zip(accumulate(steps, initial=number), lines, strict=False)
                unfinished, number = bytearray(), number + sum(steps)
            unfinished += block[cut:]
            self.check_record_size(len(unfinished))
        yield enumerate(bytes(unfinished).splitlines(keepends=True), number)

    def check_record_size(self, size: int) -> None:
        if size > MAX_RECORD_BYTES:
            raise AdjsparkError(
                f"{self.path} has a record over the limit of {MAX_RECORD_BYTES >> 20} MiB. "
                "Divide it into smaller ones, or check --format."
            )

    def place(self, line: int) -> str:
        """Name a line, given its number within the piece."""
        start = self.piece.start
        if start > _MAX_COUNTED_BYTES:  # every range of a huge file would read all that precedes it
            return f"{self.path}:{line} (counting from byte {start})"
        if self._lines_before is None:
            self._lines_before = self._count_lines_before(start) if start else 0
        return f"{self.path}:{self._lines_before + line}"

    def _count_lines_before(self, start: int) -> int:
        position, count = self.file.tell(), 0
        for offset in range(0, start, BLOCK_BYTES):
            self.file.seek(offset)
            block = self._read(BLOCK_BYTES + 1)  # the extra byte shows a CRLF that straddles two blocks
            count += count_line_ends(block) - count_line_ends(block[BLOCK_BYTES:])
        self.file.seek(position)
        return count


def _whole_blocks(parts: Iterable[bytes]) -> Iterator[bytes]:
    buffer = bytearray()
    for part in parts:
        buffer += part
        while len(buffer) >= BLOCK_BYTES:
            yield bytes(buffer[:BLOCK_BYTES])
            del buffer[:BLOCK_BYTES]
    if buffer:
        yield bytes(buffer)
