"""Parses, a teacher's or a treebank's, as examples to train on."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import spacy
from spacy.tokens import Doc, DocBin

from adjspark.corpus.listing import list_shards
from adjspark.corpus.log import ReadLog
from adjspark.corpus.reading import read_documents
from adjspark.document import Document
from adjspark.extraction import network, subjects
from adjspark.extraction.annotation import HEADLESS, NOT_ADJECTIVE, parse_from_syntax
from adjspark.extraction.batches import batches
from adjspark.extraction.lexicon import Lexicon
from adjspark.extraction.spacy_parser import words_of
from adjspark.extraction.vocabulary import Vocabulary
from adjspark.options import ReadOptions

ATTRIBUTES = ["TAG", "POS", "HEAD", "DEP"]


class Examples(NamedTuple):
    rows: np.ndarray
    shapes: np.ndarray
    targets: np.ndarray  # a label counted from 0, or the offset of a subject
    places: np.ndarray  # the number of the document that each is in, and where in its text

    def only(self, chosen: np.ndarray) -> "Examples":
        return Examples(*(column[chosen] for column in self))


class Material(NamedTuple):
    labels: Examples
    subjects: Examples


def treebank(path: Path) -> Iterator[Document]:
    for shard in list_shards([str(path)], ReadOptions(), run_folder=None).shards:
        yield from read_documents(shard, ReadOptions(), ReadLog())


def stored_parses(paths: Iterable[Path]) -> Iterator[Doc]:
    for path in paths:
        yield from DocBin().from_disk(path).get_docs(spacy.blank("en").vocab)


def documents_of(parses: Iterable[Doc]) -> Iterator[Document]:
    for doc in parses:
        yield Document("", doc.text, tuple(words_of(doc, 0, np.arange(len(doc.text)))))


def material_of(documents: Iterable[Document], lexicon: Lexicon) -> Material:
    vocabulary, found = Vocabulary(lexicon), ([], [])
    for batch in batches(document._replace(id=str(n)) for n, document in enumerate(documents)):
        tokenized = vocabulary.tokenize(batch.text)
        tokens, positions = tokenized.tokens, network.candidates(tokenized)
        labels, subjects_of = parse_from_syntax(tokens, batch.words, tokenized.is_listed)
        labels[labels > network.AFTER] = HEADLESS
        headless = np.flatnonzero((labels == HEADLESS) & ~tokenized.foreign)
        headless = headless[vocabulary.adjectives(tokens.words[headless]) >= 0]
        offsets = subjects_of(headless)
        offsets[(offsets <= -subjects.LEFT) | (offsets >= subjects.RIGHT)] = 0
        for examples, places, targets, reach in (
            (found[0], positions, labels[positions] - NOT_ADJECTIVE, (network.BEFORE, network.AFTER)),
            (found[1], headless, offsets, (subjects.LEFT, subjects.RIGHT)),
        ):
            owners = batch.documents_at(tokens.starts[places])
            numbers = np.c_[np.array(batch.ids, int)[owners], tokens.starts[places] - batch.starts[owners]]
            examples.append(
                (
                    *network.windows(places, tokenized.rows, tokens.shapes, *reach),
                    targets,
                    numbers.astype(np.int32),
                )
            )
    return Material(*(Examples(*map(np.concatenate, zip(*examples, strict=True))) for examples in found))
