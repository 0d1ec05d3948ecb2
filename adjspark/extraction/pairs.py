"""Adjective–noun pairs of a few texts, without Spark."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from adjspark.document import Document
from adjspark.errors import AdjsparkError
from adjspark.extraction.batches import batches
from adjspark.extraction.phrases import find_phrases
from adjspark.extraction.vocabulary import DROPPED, one_at_a_time, shared_vocabulary
from adjspark.options import ExtractionOptions


class Pair(NamedTuple):
    adjective: str
    noun: str
    adjective_text: str
    noun_text: str


def pairs(
    texts: Iterable[str], parser: str = "fast", *, model: str = ExtractionOptions.model
) -> list[list[Pair]]:
    """For each text, its premodifying adjectives with their head nouns, as base forms and as written."""
    if isinstance(texts, str):
        raise AdjsparkError("pairs() takes a list of texts. For one text, call pairs([text])[0].")
    ExtractionOptions(parser, model).check()
    documents = [Document(str(number), text) for number, text in enumerate(texts)]
    for document in documents:
        if not isinstance(document.text, str):
            raise AdjsparkError(f'Text {document.id} is {document.text!r}. Give only strings; a blank is "".')
    found: list[list[Pair]] = [[] for _ in documents]
    for batch in batches(documents):
        with one_at_a_time:
            vocabulary = shared_vocabulary()
            phrases = find_phrases(batch, vocabulary, parser, model)
        paired = np.flatnonzero(phrases.nouns != DROPPED)
        tokens, positions = phrases.tokenized.tokens, phrases.positions[paired]
        columns = [
            [vocabulary.bases[base] for base in bases[paired].tolist()]
            for bases in (phrases.adjectives, phrases.nouns)
        ]
        for at in (positions, positions + phrases.labels[paired]):
            spans = zip(tokens.starts[at].tolist(), tokens.ends[at].tolist(), strict=True)
            columns.append([batch.text[start:end] for start, end in spans])
        owners = batch.documents_at(tokens.starts[positions]).tolist()
        for owner, *pair in zip(owners, *columns, strict=True):
            found[int(batch.ids[owner])].append(Pair(*pair))
    return found
