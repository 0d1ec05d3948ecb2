"""The adjectives of a few texts, with what each is said of, without Spark."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from adjspark.document import Document
from adjspark.errors import AdjsparkError
from adjspark.extraction.batches import Batch, batches
from adjspark.extraction.markup import origins
from adjspark.extraction.phrases import Phrases, find_phrases
from adjspark.extraction.vocabulary import Vocabulary, one_at_a_time, shared_vocabulary
from adjspark.options import ExtractionOptions


class Mention(NamedTuple):
    adjective: str
    noun: str | None
    adjective_text: str
    noun_text: str | None
    negated: bool
    modifier: str | None
    start: int  # of the adjective, in the text as it was given
    end: int


class Pair(NamedTuple):
    adjective: str
    noun: str
    adjective_text: str
    noun_text: str


def mentions(
    texts: Iterable[str], parser: str = "fast", *, model: str = ExtractionOptions.model
) -> list[list[Mention]]:
    """For each text, every use of an adjective, with the noun that it is said of."""
    documents = numbered(texts, "mentions")
    found: list[list[Mention]] = [[] for _ in documents]
    numbers, columns = mention_columns(documents, parser, model)
    for number, mention in zip(numbers, map(Mention, *columns.values()), strict=True):
        found[number].append(mention)
    return found


def mention_columns(
    documents: Sequence[Document], parser: str, model: str
) -> tuple[list[int], dict[str, list]]:
    """For each mention, its document's place among these; and a list for each field of Mention."""
    texts = [document.text for document in documents]
    source, numbers = _Source(texts), []
    columns: dict[str, list] = {name: [] for name in Mention._fields}
    for batch, phrases, vocabulary in _parsed(documents, parser, model):
        owners, spans = source.locate(batch, _spans(phrases))
        starts, ends, firsts, lasts = spans.tolist()
        own, nouns = [texts[number] for number in owners.tolist()], vocabulary.words(phrases.nouns)
        numbers += owners.tolist()
        columns["adjective"] += vocabulary.words(phrases.adjectives)
        columns["noun"] += nouns
        columns["adjective_text"] += [text[a:b] for text, a, b in zip(own, starts, ends, strict=True)]
        columns["noun_text"] += [
            noun and text[a:b] for noun, text, a, b in zip(nouns, own, firsts, lasts, strict=True)
        ]
        columns["negated"] += phrases.negated.tolist()
        columns["modifier"] += vocabulary.words(phrases.modifiers)
        columns["start"] += starts
        columns["end"] += ends
    return numbers, columns


def pairs(
    texts: Iterable[str], parser: str = "fast", *, model: str = ExtractionOptions.model
) -> list[list[Pair]]:
    """For each text, its premodifying adjectives with their head nouns, as base forms and as written."""
    documents = numbered(texts, "pairs")
    found: list[list[Pair]] = [[] for _ in documents]
    for batch, phrases, vocabulary in _parsed(documents, parser, model):
        paired = phrases.are_pairs
        spans = _spans(phrases)[:, paired]
        words = (vocabulary.words(column[paired]) for column in (phrases.adjectives, phrases.nouns))
        for owner, adjective, noun, start, end, first, last in zip(
            batch.documents_at(spans[0]).tolist(), *words, *spans.tolist(), strict=True
        ):
            found[int(batch.ids[owner])].append(
                Pair(adjective, noun, batch.text[start:end], batch.text[first:last])
            )
    return found


def numbered(texts: Iterable[str], function: str) -> list[Document]:
    if isinstance(texts, str):
        raise AdjsparkError(f"{function}() takes a list of texts. For one text, call {function}([text]).")
    texts = list(texts)
    for number, text in enumerate(texts):
        if not isinstance(text, str):
            raise AdjsparkError(f'Text {number} is {text!r}. Give only strings; a blank is "".')
    return [Document(str(number), text) for number, text in enumerate(texts)]


def _parsed(
    documents: Sequence[Document], parser: str, model: str
) -> Iterator[tuple[Batch, Phrases, Vocabulary]]:
    ExtractionOptions(parser, model).check()
    for batch in batches(Document(str(at), each.text, each.words) for at, each in enumerate(documents)):
        with one_at_a_time:
            vocabulary = shared_vocabulary()
            phrases = find_phrases(batch, vocabulary, parser, model)
        yield batch, phrases, vocabulary


def _spans(phrases: Phrases) -> np.ndarray:
    """Rows of where each adjective starts and ends in the batch, and of where its noun does."""
    tokens = phrases.tokenized.tokens
    return np.array(
        [edges[at] for at in (phrases.positions, phrases.heads) for edges in (tokens.starts, tokens.ends)]
    )


class _Source:
    """Leads from places in each batch, in turn, back to the texts that were cleaned and cut to make it."""

    def __init__(self, texts: list[str]) -> None:
        self._texts = texts
        self._number, self._done = -1, 0  # the latest text, and how much of it the batches have held
        self._origins = lru_cache(1)(origins)  # a long text is in many batches

    def locate(self, batch: Batch, spans: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The number of each span's text, and the spans there."""
        numbers, owners = np.array(batch.ids, np.int64), batch.documents_at(spans[0])
        spans = spans - batch.starts[owners]
        pieces = pairwise([*batch.starts.tolist(), len(batch.text) + 2])
        entries = pairwise(np.searchsorted(owners, np.arange(len(numbers) + 1)).tolist())
        for number, (start, end), (first, last) in zip(numbers.tolist(), pieces, entries, strict=True):
            text, piece = self._texts[number], batch.text[start : end - 2]
            shift = self._done if number == self._number else 0
            self._number, self._done = number, shift + len(piece)
            if first < last and (shift or piece != text):
                starts, ends = self._origins(text)
                own = spans[:, first:last] + shift
                spans[::2, first:last], spans[1::2, first:last] = starts[own[::2]], ends[own[1::2] - 1]
        return numbers[owners], spans
