"""The one pass over the text: co-occurrences are collected as whole numbers, and written out as tallies."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

import numpy as np
import pyarrow as pa

from adjspark.compiled import kernel
from adjspark.counts import kinds
from adjspark.counts.columns import named
from adjspark.counts.schemas import COUNTS, EXAMPLES, Tally
from adjspark.document import Document
from adjspark.extraction.batches import Batch, batches
from adjspark.extraction.characters import code_points
from adjspark.extraction.cooccurrences import KINDS, cooccurrences
from adjspark.extraction.masking import blanked, labelled
from adjspark.extraction.phrases import Phrases, find_phrases
from adjspark.extraction.snippets import snippets, tokens_needed
from adjspark.extraction.tokens import CASE, NO_CASE, NUMBER
from adjspark.extraction.vocabulary import Vocabulary, one_at_a_time, shared_vocabulary
from adjspark.options import ExtractionOptions

BASE_BITS = 24
MOST_CHARACTERS, MOST_COOCCURRENCES = 32_000_000, 10_000_000
LONG_QUOTE, LONG_CHUNK = 200, re.compile(r"\S{81,}")
EXAMPLES_PER_KIND = np.array([kinds.EXAMPLES_PER_KEY.get(kind, 1) for kind in KINDS])


def extract(
    documents: Iterable[Document],
    options: ExtractionOptions,
    select: Callable[[Batch], Batch] = lambda batch: batch,
    record: Callable[[Batch, Phrases, Vocabulary], None] = lambda *_: None,
) -> Iterator[Tally]:
    """At least one tally, and another whenever memory calls for it. `select` may blank out paragraphs.

    `record` is shown all that is counted. If examples are kept, the text that it sees is masked.
    """
    accumulator = CountAccumulator(shared_vocabulary(), options.examples)
    for batch in map(select, batches(documents)):
        if accumulator.is_full:
            yield accumulator.tally()
            accumulator = CountAccumulator(shared_vocabulary(), options.examples)
        with one_at_a_time:
            phrases = find_phrases(batch, accumulator.vocabulary, options.parser, options.model)
            if options.examples:
                batch = batch._replace(text=blanked(batch.text))  # before it is cut into snippets, or hashed
            accumulator.add(batch, phrases)
            record(batch, phrases, accumulator.vocabulary)
    yield accumulator.tally()


class CountAccumulator:
    """A co-occurrence's key packs its kind, adjective and item, so that counting is one sort."""

    def __init__(self, vocabulary: Vocabulary, with_examples: bool) -> None:
        self.vocabulary, self._with_examples = vocabulary, with_examples
        self._statistics = Counter(
            dict.fromkeys(("words", "adjectives", "pairs", "foreign_words", "overlong_tokens"), 0)
        )
        self._keys = [np.empty(0, np.int64)]
        self._quotes = [np.empty((2, 0), np.int64)]  # key, snippet
        self._snippets = [np.empty((5, 0), np.int64)]  # start, end, priority, text, document
        self._texts: list[str] = []
        self._ids: list[str] = []
        self._characters = self._cooccurrences = 0

    @property
    def is_full(self) -> bool:
        return (
            self._characters > MOST_CHARACTERS
            or self._cooccurrences > MOST_COOCCURRENCES
            or self.vocabulary.is_full
        )

    def add(self, batch: Batch, phrases: Phrases) -> None:
        adjectives = phrases.adjectives.astype(np.int64) << BASE_BITS
        for seen in cooccurrences(phrases, self.vocabulary):
            keys = (
                adjectives[seen.entries]
                | seen.items
                | np.left_shift(seen.kind, 2 * BASE_BITS, dtype=np.int64)
            )
            self._keys.append(keys)
            self._cooccurrences += len(keys)
            if self._with_examples and seen.quoted is not None:
                self._quotes.append(np.array([keys, seen.quoted + self._statistics["adjectives"]]))
        tokenized, tokens = phrases.tokenized, phrases.tokenized.tokens
        if self._with_examples:
            text = batch.text
            spans = snippets(
                phrases.positions, tokens_needed(phrases), code_points(text), *tokens[:3], tokenized.flags
            )
            documents = batch.documents_at(spans[0]) + len(self._ids)
            self._snippets.append(np.vstack([spans, np.full(len(documents), len(self._texts)), documents]))
            self._texts.append(text)
            self._ids += batch.ids
        self._characters += len(batch.text) + sum(map(len, batch.ids))
        is_word = (tokens.shapes & CASE != NO_CASE) | (tokens.words == NUMBER)
        self._statistics.update(
            words=int(np.count_nonzero(is_word)) + tokens.unspaced,
            foreign_words=int(np.count_nonzero(is_word & tokenized.foreign)) + tokens.unspaced,
            adjectives=len(adjectives),
            pairs=int(np.count_nonzero(phrases.are_pairs)),
            overlong_tokens=tokens.overlong,
        )

    def tally(self) -> Tally:
        bases = pa.array(self.vocabulary.bases.copy(), pa.string())  # another thread may be adding to them
        keys, counts = np.unique(np.concatenate(self._keys), return_counts=True)
        table = pa.table([*_key_columns(keys, bases), counts], schema=COUNTS)
        return Tally(table, self._examples(bases), dict(self._statistics))

    def _examples(self, bases: pa.Array) -> pa.Table:
        (keys, quoted), spans = np.hstack(self._quotes), np.hstack(self._snippets)
        order = np.argsort(keys)
        order = order[_first_in_line(keys[order], spans[2, quoted[order]], EXAMPLES_PER_KIND)]
        used, places = np.unique(quoted[order], return_inverse=True)
        starts, ends, priorities, texts, documents = spans[:, used]
        quotes = (
            self._texts[t][s:e]
            for t, s, e in zip(texts.tolist(), starts.tolist(), ends.tolist(), strict=True)
        )
        text = pa.array([_on_one_line(quote) for quote in quotes], pa.string())
        ids = pa.array(self._ids, pa.string()).take(documents[places])
        return pa.table(
            [*_key_columns(keys[order], bases), priorities[places], ids, text.take(places)], schema=EXAMPLES
        )


def _on_one_line(quote: str) -> str:
    if len(quote) < LONG_QUOTE and quote.isprintable():
        return quote
    return LONG_CHUNK.sub("…", " ".join(labelled(quote).encode(errors="ignore").decode().split()))


def _key_columns(keys: np.ndarray, bases: pa.Array) -> list[pa.DictionaryArray]:
    kind = pa.DictionaryArray.from_arrays((keys >> 2 * BASE_BITS).astype(np.int32), KINDS)
    return [kind, *(named((keys >> shift) & (2**BASE_BITS - 1), bases) for shift in (BASE_BITS, 0))]


@kernel
def _first_in_line(keys: np.ndarray, priorities: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """Of each run of equal keys, the rows of lowest priority. Ties all stay, for the totals to settle."""
    kept = np.zeros(len(keys), np.bool_)
    start = 0
    while start < len(keys):
        end = start + 1
        while end < len(keys) and keys[end] == keys[start]:
            end += 1
        bar = -1
        for _ in range(wanted[keys[start] >> 2 * BASE_BITS]):
            lowest = 1 << 62
            for i in range(start, end):
                if bar < priorities[i] < lowest:
                    lowest = priorities[i]
            bar = lowest
        for i in range(start, end):
            kept[i] = priorities[i] <= bar
        start = end
    return kept
