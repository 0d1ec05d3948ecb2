"""The sentences that the student is least sure of, parsed by a slow but much better teacher."""

import numpy as np
import spacy
import torch
from material import Material
from spacy.tokens import DocBin
from student import Student

from adjspark.extraction.lexicon import Lexicon
from adjspark.extraction.network import candidates, windows
from adjspark.extraction.vocabulary import Vocabulary

SURE = 0.85
LONGEST_SENTENCE = 26


@torch.no_grad()
def beliefs(student: Student, rows: np.ndarray, shapes: np.ndarray) -> np.ndarray:
    batches = zip(torch.tensor(rows).split(8192), torch.tensor(shapes).long().split(8192), strict=True)
    return torch.cat([student(*batch).softmax(1) for batch in batches]).numpy()


def hard_sentences(student: Student, material: Material, lexicon: Lexicon, count: int) -> list[str]:
    """Short ones, as the better teacher's time goes by the word."""
    vocabulary, found = Vocabulary(lexicon), set()
    for text in material.texts:
        tokenized = vocabulary.tokenize(text)
        positions, tokens = candidates(tokenized), tokenized.tokens
        unsure = positions[beliefs(student, *windows(positions, tokenized.rows, tokens.shapes)).max(1) < SURE]
        ends = np.flatnonzero(np.isin(tokenized.rows, lexicon.rows_of(["<break>", ".", "!", "?", ";"])))
        for number in np.unique(np.searchsorted(ends, unsure)):
            first, last = ends[number - 1] + 1, ends[number]
            if last - first <= LONGEST_SENTENCE:
                found.add(text[tokens.starts[first] : tokens.ends[last]].strip())
    return sorted(np.random.default_rng(0).permutation(sorted(found))[:count].tolist(), key=len)


def second_opinions(sentences: list[str], expert: str) -> DocBin:
    nlp = spacy.load(expert, exclude=["ner", "lemmatizer"])
    with torch.autocast("cpu", torch.bfloat16):
        return DocBin(attrs=["TAG", "POS", "HEAD", "DEP"], docs=nlp.pipe(sentences, batch_size=48))
