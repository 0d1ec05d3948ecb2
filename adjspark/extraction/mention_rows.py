"""The rows of the table of mentions, and the passages round them, from the phrases that are counted."""

from collections.abc import Callable
from functools import cache, lru_cache
from zlib import crc32

import numpy as np
import pyarrow as pa

from adjspark.compiled import kernel
from adjspark.corpus.field_values import MOST_VALUES, SEPARATOR
from adjspark.counts.columns import named, taken
from adjspark.counts.schemas import MENTIONS, NAME, PASSAGES
from adjspark.english.wordlists import CLOSED_CLASS, ENGLISH_MARKERS, PHRASE_OPENERS
from adjspark.extraction.batches import Batch
from adjspark.extraction.lexicon import load_lexicon
from adjspark.extraction.masking import masked
from adjspark.extraction.phrases import Phrases
from adjspark.extraction.sentences import ENDS_SENTENCE
from adjspark.extraction.tokens import BREAK
from adjspark.extraction.vocabulary import DROPPED, Vocabulary

# A block of rows ends with a document, so that look-ups can count documents a block at a time.
BLOCK_ROWS, MOST_BLOCK_ROWS = 2**17, 2**21
REACH = 12  # tokens to either side of an adjective, within its sentence
ELLIPSIS = np.frombuffer("…".encode(), np.uint8)


class MentionRows:
    """Gathers one shard's. Call `flush` after the last batch."""

    def __init__(
        self, write: Callable[[list[pa.Array]], None], write_passages: Callable[[pa.Table], None] | None
    ) -> None:
        self._write, self._write_passages = write, write_passages
        self._vocabulary: Vocabulary | None = None
        self._waiting: list[list[np.ndarray]] = []  # for each batch, the columns and then numbers of cells
        self._cells: dict[tuple[str, ...], int] = {}
        self._rows = self._documents = self._paragraphs = self._passages = 0

    def add(self, batch: Batch, phrases: Phrases, vocabulary: Vocabulary) -> None:
        is_full = self._rows >= (MOST_BLOCK_ROWS if batch.offsets[0] else BLOCK_ROWS)
        if is_full or vocabulary is not self._vocabulary:
            self.flush()
        self._vocabulary = vocabulary
        tokens = phrases.tokenized.tokens
        starts, ends = tokens.starts[phrases.positions], tokens.ends[phrases.positions]
        owners = batch.documents_at(starts)
        documents = self._documents + np.cumsum(np.array(batch.offsets) == 0)
        self._documents = documents[-1]
        paragraphs = passages = places = priorities = np.zeros(len(starts), np.int64)
        if batch.paragraphs is not None:
            paragraphs = self._paragraphs + np.searchsorted(batch.paragraphs, starts, side="right") - 1
            self._paragraphs += len(batch.paragraphs)
        if self._write_passages and len(starts):
            table, passages, origins = _passages(batch, phrases)
            passages, places = self._passages + passages, starts - origins[passages]
            priorities = np.array([crc32(id.encode(errors="replace")) for id in batch.ids], np.int64)[owners]
            self._write_passages(table)
            self._passages += len(table)
        cells = np.array([self._cells.setdefault(each, len(self._cells)) for each in batch.cells])
        words = phrases.adjectives, phrases.nouns, *_compounds(phrases, vocabulary), phrases.modifiers
        where = documents[owners], priorities, paragraphs, passages, places, ends - starts
        self._waiting.append([*words, phrases.negated, phrases.degrees, *where, cells[owners]])
        self._rows += len(starts)

    def flush(self) -> None:
        if self._rows and self._vocabulary:
            *columns, cells = map(np.concatenate, zip(*self._waiting, strict=True))
            bases = pa.array([*self._vocabulary.bases, ""], pa.string())  # DROPPED counts from the end
            arrays = [
                named(values, bases) if field.type == NAME else pa.array(values).cast(field.type)
                for field, values in zip(MENTIONS, columns, strict=True)
            ]
            fields = [
                pa.array(map(_masked_cell, values)).dictionary_encode()
                for values in zip(*self._cells, strict=True)
            ]
            self._write(arrays + [taken(field, cells) for field in fields])
        self._waiting, self._cells, self._rows = [], {}, 0


@lru_cache(MOST_VALUES)
def _masked_cell(cell: str) -> str:
    """A value that is only digits is far more often a product's code than a phone number."""
    return SEPARATOR.join(sorted({one if one.isdigit() else masked(one) for one in cell.split(SEPARATOR)}))


@cache
def _function_words() -> np.ndarray:
    lexicon = load_lexicon()
    is_listed = np.zeros(len(lexicon.words), bool)
    is_listed[lexicon.rows_of(CLOSED_CLASS | ENGLISH_MARKERS | PHRASE_OPENERS)] = True
    return is_listed


def _compounds(phrases: Phrases, vocabulary: Vocabulary) -> np.ndarray:
    """The two words before each noun, up to a function word or the adjective itself."""
    found = np.full((2, len(phrases.nouns)), DROPPED, np.int32)
    entries = np.flatnonzero(phrases.nouns != DROPPED)
    for distance, words in enumerate(found, 1):
        at = phrases.heads[entries] - distance
        is_part = (at != phrases.positions[entries]) & ~_function_words()[phrases.tokenized.rows[at]]
        words[entries[is_part]] = vocabulary.nouns(phrases.tokenized.tokens.words[at[is_part]])
        entries = np.flatnonzero(words != DROPPED)
    return found


def _passages(batch: Batch, phrases: Phrases) -> tuple[pa.Table, np.ndarray, np.ndarray]:
    """Stretches that overlap are one passage. Also returns each mention's, and where each would begin."""
    tokens, positions = phrases.tokenized.tokens, phrases.positions
    is_stop = phrases.tokenized.flags & ENDS_SENTENCE != 0
    stops = np.flatnonzero(is_stop)
    after = np.searchsorted(stops, positions)
    firsts = np.minimum(np.maximum(stops[after - 1] + 1, positions - REACH), phrases.heads)
    lasts = np.maximum(np.minimum(stops[after], positions + REACH), phrases.heads)
    firsts, lasts = np.minimum.accumulate(firsts[::-1])[::-1], np.maximum.accumulate(lasts)
    opens = np.r_[True, firsts[1:] > lasts[:-1]]
    firsts, lasts = firsts[opens], lasts[np.r_[opens[1:], True]]
    lasts += ~is_stop[lasts] & is_stop.take(lasts + 1, mode="clip")
    cuts = ~is_stop[[firsts - 1, lasts]]
    starts, ends = tokens.starts[firsts], tokens.ends[lasts - (tokens.words[lasts] == BREAK)]

    encoded = np.frombuffer(batch.text.encode(errors="replace"), np.uint8)  # Arrow refuses a lone surrogate
    further_bytes = np.flatnonzero(encoded >> 6 == 2)
    spans = [starts, ends] + np.searchsorted(
        further_bytes - np.arange(len(further_bytes)), [starts, ends], "right"
    )
    buffers = map(pa.py_buffer, _joined(encoded, spans, cuts, ELLIPSIS))
    ids = pa.DictionaryArray.from_arrays(batch.documents_at(starts).astype(np.int32), pa.array(batch.ids))
    table = pa.table([ids, pa.StringArray.from_buffers(len(starts), *buffers)], schema=PASSAGES)
    return table, np.cumsum(opens) - 1, starts - cuts[0]


@kernel
def _joined(text: np.ndarray, spans: np.ndarray, cuts: np.ndarray, mark: np.ndarray) -> tuple:
    """The offsets and bytes of an Arrow array of these spans, each with the mark where it was cut."""
    offsets = np.zeros(spans.shape[1] + 1, np.int32)
    joined, size = np.empty((spans[1] - spans[0]).sum() + cuts.size * len(mark), np.uint8), 0
    for n in range(spans.shape[1]):
        for part in (
            mark[: len(mark) * cuts[0, n]],
            text[spans[0, n] : spans[1, n]],
            mark[: len(mark) * cuts[1, n]],
        ):
            target = joined[size:]
            for i in range(len(part)):
                target[i] = part[i]
            size += len(part)
        offsets[n + 1] = size
    return offsets, joined[:size]
