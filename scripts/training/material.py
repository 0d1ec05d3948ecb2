"""Parses, the teacher's or a treebank's, as labelled tokens to train on."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import spacy
from spacy.tokens import DocBin

from adjspark.corpus.listing import list_shards
from adjspark.corpus.log import ReadLog
from adjspark.corpus.reading import read_documents
from adjspark.document import Document, Word
from adjspark.extraction.annotation import labels_from_syntax
from adjspark.extraction.spacy_parser import words_of
from adjspark.extraction.tokens import Tokenizer
from adjspark.options import ReadOptions

INFLECTION_TAGS = ("JJ", "JJR", "JJS", "NN", "NNS")


@dataclass
class Material:
    texts: list[str] = field(default_factory=list)
    labels: list[np.ndarray] = field(default_factory=list)
    tags: Counter[tuple[str, str]] = field(default_factory=Counter)  # by word and Penn tag

    def add(self, document: Document, tokenizer: Tokenizer) -> None:
        self.texts.append(document.text)
        self.labels.append(labels_from_syntax(tokenizer(document.text), document.words or ()))


def treebank(path: Path) -> Iterator[Document]:
    for shard in list_shards([str(path)], ReadOptions(), run_folder=None).shards:
        yield from read_documents(shard, ReadOptions(), ReadLog())


def gold_material(path: Path) -> Material:
    material, tokenizer = Material(), Tokenizer()
    for document in treebank(path):
        material.add(document, tokenizer)
    return material


def teacher_material(parses: Iterable[DocBin]) -> Material:
    material, tokenizer, vocab = Material(), Tokenizer(), spacy.blank("en").vocab
    for parsed in parses:
        docs = list(parsed.get_docs(vocab))
        text = "\n\n".join(doc.text for doc in docs)
        words: list[Word] = []
        places = np.arange(len(text))
        for doc in docs:
            words += words_of(doc, len(words), places)
            places = places[doc[-1].idx + len(doc[-1]) + 2 :]
        tagged = np.concatenate([doc.to_array(["LOWER", "TAG"]) for doc in docs])
        for tag in INFLECTION_TAGS:
            forms, counts = np.unique(tagged[tagged[:, 1] == vocab.strings[tag], 0], return_counts=True)
            material.tags.update(
                {(vocab.strings[f], tag): int(n) for f, n in zip(forms, counts, strict=True)}
            )
        material.add(Document("", text, tuple(words)), tokenizer)
    return material
