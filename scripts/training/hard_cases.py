"""The sentences that the student is least sure of, parsed by a slow but much better teacher."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
import spacy
import torch
from material import ATTRIBUTES
from spacy.tokens import Doc, DocBin

LONGEST_SENTENCE = 32  # tokens; the better teacher's time goes by the word


def hard_sentences(parses: Iterable[Doc], places: np.ndarray, count: int) -> list[str]:
    """The first so many short ones that hold these places: pairs of a parse's number and a character's."""
    wanted, found = defaultdict(list), {}
    for turn, (number, start) in enumerate(places.tolist()):
        wanted[number].append((turn, start))
    for number, doc in enumerate(parses):
        for sentence in doc.sents if number in wanted else ():
            turns = [
                turn for turn, start in wanted[number] if sentence.start_char <= start < sentence.end_char
            ]
            if turns and len(sentence) <= LONGEST_SENTENCE:
                found[sentence.text] = min(turns)
    return sorted(sorted(found, key=found.__getitem__)[:count], key=len)


def second_opinions(sentences: list[str], expert: str) -> DocBin:
    nlp = spacy.load(expert, exclude=["ner", "lemmatizer"])
    for layer in nlp.get_pipe("transformer").model.walk():
        for shim in layer.shims:  # in whole numbers it is twice as fast, and as accurate
            linear = {torch.nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
            torch.ao.quantization.quantize_dynamic(shim._model, linear, inplace=True)
    return DocBin(attrs=ATTRIBUTES, docs=nlp.pipe(sentences, batch_size=16))
