"""Reading a shard's documents, keeping count of what is skipped and failing when that is too much."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice

from adjspark.corpus.compression import DamagedArchive
from adjspark.corpus.conllu import read_conllu
from adjspark.corpus.field_values import DistinctValues
from adjspark.corpus.fields import Fields
from adjspark.corpus.file_names import split_extensions
from adjspark.corpus.formats import format_of
from adjspark.corpus.json_records import read_json_lines, read_json_values
from adjspark.corpus.locations import is_url, open_bytes
from adjspark.corpus.log import DOCUMENTS, INVALID_BYTES, MALFORMED, MAX_PROBLEMS, ReadLog, Skip
from adjspark.corpus.plain_text import read_lines, read_text
from adjspark.corpus.sharding import SEEKABLE_FORMATS, is_scanned
from adjspark.corpus.shards import Piece, Shard
from adjspark.corpus.source import Source
from adjspark.corpus.tables import read_table_rows
from adjspark.corpus.tagged import read_tagged
from adjspark.corpus.versions import check_unchanged
from adjspark.corpus.wet import read_wet
from adjspark.corpus.wikiextractor import read_wikiextractor
from adjspark.document import Document
from adjspark.errors import AdjsparkError
from adjspark.options import ReadOptions

_CHECKED_SHARDS = 8
_CHECKED_RECORDS = 200
_RECORDS_TO_FIND_A_FIELD = 20_000
_RECORDS_TO_JUDGE_A_PACKED_FILE = 20
_DOCUMENTS_PER_VALUE = 10


def _read_parquet(source: Source, fields: Fields) -> Iterator[Document | Skip]:
    from adjspark.corpus.parquet import read_parquet  # Arrow is slow to import

    return read_parquet(source, fields)


_READERS: dict[str, Callable[[Source, Fields], Iterator[Document | Skip]]] = {
    "json": read_json_lines,
    "json values": read_json_values,
    "csv": read_table_rows,
    "tsv": read_table_rows,
    "parquet": _read_parquet,
    "text": read_text,
    "lines": read_lines,
    "xml": read_tagged,
    "wikiextractor": read_wikiextractor,
    "wet": read_wet,
    "conllu": read_conllu,
}
_WITHOUT_FIELDS = frozenset({"text", "lines", "conllu"})
# These skip a bad line or sentence within a document, so their share of faults is a share of lines.
_JUDGED_BY_LINE = frozenset({"text", "wikiextractor", "wet", "conllu"})


def read_documents(shard: Shard, options: ReadOptions, log: ReadLog) -> Iterator[Document]:
    """Stream a shard's documents. It may fail after the last of them, so keep nothing until it ends."""
    reading = _Reading(shard, options, log)
    documents = (outcome for outcome in reading.outcomes() if isinstance(outcome, Document))
    yield from islice(documents, options.limit)
    cut_short = reading.documents == options.limit
    if cut_short:
        with _explained(reading.piece):
            check_unchanged(reading.piece)
    reading.check_faults(max(options.max_bad_share, 0.5) if cut_short else options.max_bad_share)


def check_readable(shards: Sequence[Shard], options: ReadOptions) -> None:
    """Look at the opening of a few shards, of each kind of file, for what would fail the run later."""
    openings = [shard for shard in shards if not shard.pieces[0].start]
    of_each_kind = {split_extensions(shard.pieces[0].path): shard for shard in reversed(openings)}
    spread = openings[:: len(openings) // _CHECKED_SHARDS + 1]
    for shard in dict.fromkeys([*spread, *islice(of_each_kind.values(), 2 * _CHECKED_SHARDS)]):
        reading, share = _Reading(shard, options, ReadLog()), options.max_bad_share
        for _ in reading.outcomes():
            searching = reading.fields.unseen and reading.fields.records
            if searching and reading.fields.records >= _RECORDS_TO_FIND_A_FIELD:
                raise reading.fields.unseen_error(shard.name)
            if reading.records >= _CHECKED_RECORDS and not searching:
                share = max(share, 0.5)  # faults may bunch at the opening of a sound shard
                break
        reading.check_faults(share)


def check_few_values(shards: Sequence[Shard], options: ReadOptions) -> None:
    """Reads on for as long as new values of a --by field keep coming, so that too many are found early."""
    seen = list(map(DistinctValues, options.by))
    outcomes = (outcome for shard in shards for outcome in _Reading(shard, options, ReadLog()).outcomes())
    for number, outcome in enumerate(islice(outcomes, options.limit) if seen else ()):
        if isinstance(outcome, Document):
            for distinct, cell in zip(seen, outcome.cells, strict=True):
                distinct.add(cell)
        if number > _CHECKED_RECORDS + _DOCUMENTS_PER_VALUE * max(len(each.values) for each in seen):
            return


class _Reading:
    def __init__(self, shard: Shard, options: ReadOptions, log: ReadLog) -> None:
        self.shard, self.options, self.log = shard, options, log
        self.piece, self.fields = shard.pieces[0], Fields(options)  # of the file being read
        self.documents = 0
        self.records = 0
        self._faults: Counter[str] = Counter()
        self._first_fault: dict[str, str] = {}

    def outcomes(self) -> Iterator[Document | Skip]:
        lacked = set(self.fields.required)  # by every file so far
        for piece in self.shard.pieces:
            self.piece, self.fields = piece, Fields(self.options)
            with _explained(piece), _unchanged(piece):
                yield from self._read(piece)
            unseen = self.fields.unseen if self.fields.records and not piece.start else []
            lacked.intersection_update(unseen)
            is_telling = self.fields.records >= _RECORDS_TO_JUDGE_A_PACKED_FILE
            if (unseen and is_telling) or (lacked and piece is self.shard.pieces[-1]):
                self.check_faults(self.options.max_bad_share)
                raise self.fields.unseen_error(piece.name)

    def _read(self, piece: Piece) -> Iterator[Document | Skip]:
        with open_bytes(piece.path, has_ranges=piece.has_ranges) as file:
            source = Source(file, piece, self.options)
            format = format_of(source, self.options)
            if format in _WITHOUT_FIELDS and (self.options.where or self.options.by):
                option = "--where" if self.options.where else "--by"
                raise AdjsparkError(f"{source.path} is read as {format}, which has no fields for {option}.")
            by_line = format in _JUDGED_BY_LINE
            for outcome in self._in_range(source, format):
                if isinstance(outcome, Document):
                    self.documents += 1
                    self.records += _count_lines(outcome.text) if by_line else 1
                    self.log.counts[DOCUMENTS] += 1
                else:
                    self.records += 1
                    self.log.counts[outcome.reason] += 1
                    if outcome.why:
                        self._note_fault(outcome, source, format)
                yield outcome

    def _in_range(self, source: Source, format: str) -> Iterable[Document | Skip]:
        piece = source.piece
        if format == "parquet" or (format in SEEKABLE_FORMATS and source.seekable):
            return _READERS[format](source, self.fields)
        source.take_whole_file()
        outcomes = _READERS[format](source, self.fields)
        if piece.size < piece.file_size and is_scanned(piece.path, self.options):
            return _scan(outcomes, source, piece)
        return () if piece.start else outcomes

    def _note_fault(self, skip: Skip, source: Source, format: str) -> None:
        self._faults[skip.reason] += 1
        has_room = len(self.log.problems) < MAX_PROBLEMS
        if has_room or skip.reason not in self._first_fault:
            place = f"{source.path}:{skip.line}" if format == "parquet" else source.place(skip.line)
            self._first_fault.setdefault(skip.reason, f"{place}: {skip.why}")
            if has_room:
                self.log.problems.append(f"{place}: {skip.why}")

    def check_faults(self, share: float) -> None:
        faults = self._faults.total()
        lone_slip = share and self.documents and faults == self._faults[MALFORMED] == 1
        if faults <= share * self.records or lone_slip:
            return
        reason = self._faults.most_common(1)[0][0]
        if reason == INVALID_BYTES:
            cause = f"are not valid {self.options.encoding}"
            remedy = "Name the encoding, such as --encoding cp1252 for a file saved on Windows"
        else:
            cause, remedy = "are malformed", "Mend the file, check --format, or raise max_bad_share"
        raise AdjsparkError(
            f"{self.shard.name}: {faults:,} of {self.records:,} records {cause}, over the limit of "
            f"{self.options.max_bad_share * 100:g}%. The first is {self._first_fault[reason]}. {remedy}."
        )


@contextmanager
def _explained(piece: Piece) -> Iterator[None]:
    try:
        yield
    except DamagedArchive as error:
        raise AdjsparkError(f"{piece.name} is {error}. Fetch it again.") from error
    except Exception as error:
        # Each remote store's client has exceptions of its own.
        if isinstance(error, AdjsparkError) or not (isinstance(error, OSError) or is_url(piece.path)):
            raise
        raise AdjsparkError(f"Cannot read {piece.name}: {error}") from error


@contextmanager
def _unchanged(piece: Piece) -> Iterator[None]:
    check_unchanged(piece)
    try:
        yield
    except Exception:  # a file that is being written looks damaged
        check_unchanged(piece)
        raise
    check_unchanged(piece)


def _scan(outcomes: Iterator[Document | Skip], source: Source, piece: Piece) -> Iterator[Document | Skip]:
    """A record belongs to the range that reading has reached when the record is complete."""
    for outcome in outcomes:
        reached = source.file.tell()
        if piece.end is not None and reached > piece.end:
            return
        if reached > piece.start:
            yield outcome


def _count_lines(text: str) -> int:
    lines = text.split("\n")
    return len(lines) - lines.count("")
