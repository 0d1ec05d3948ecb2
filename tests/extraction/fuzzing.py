"""Random text, parses and labels through every kernel. Needs NUMBA_BOUNDSCHECK=1; takes a round count."""

import random
import sys

import numpy as np
import pytest
from numba.core.caching import NullCache

from adjspark import compiled

# Numba's cache does not tell checked machine code from unchecked.
compiled._Caches = lambda function: NullCache()

from adjspark.document import Document, Word  # noqa: E402
from adjspark.extraction.contexts import window  # noqa: E402
from adjspark.extraction.counting import extract  # noqa: E402
from adjspark.extraction.mention_rows import MentionRows  # noqa: E402
from adjspark.extraction.tokens import BREAK, FIXED_WORDS, Tokenizer  # noqa: E402
from adjspark.options import ExtractionOptions  # noqa: E402

BITS = [
    *"big red hot , and or not only but even if very 's n't house".split(),
    *"The RED der und 19th 3 www. :// ( --".split(),
    *"aAtTsn1'’-.:/@_*!İßж中😀\ud83d\xad\u200d\ufe0f\u0301\0\n\r\x85\u2028\u2029",
    "\n\n",
    "x" * 199,
]
DENSE = ["big ", "big, red, ", "big red ", "a\u2029", ".,", "'", "a'", "ж ", "not "]


def random_text(chance):
    if chance.random() < 0.1:
        return chance.choice(DENSE) * chance.randint(1, 200)
    gaps = chance.choice([[""], [" "], ["", " "]])
    return "".join(
        chance.choice(BITS) + chance.choice(gaps) for _ in range(chance.choice([0, 1, 2, 3, 9, 300]))
    )


def random_parse(text, chance):
    starts = sorted(chance.sample(range(len(text)), len(text) // 2))
    words = (
        Word(
            "",
            chance.choice(["ADJ", "ADJ", "NOUN", "VERB", "PUNCT"]),
            min(n + chance.choice([0, 1, 3, 9, 40, 400]), len(starts) - 1),
            chance.choice(["amod", "amod", "conj"]),
            start,
        )
        for n, start in enumerate(starts)
    )
    return Document("parsed", text, tuple(words))


def fuzz(rounds):
    with pytest.raises(IndexError):  # proves that the checks are on
        window(np.array([99]), np.ones(3, np.int32), np.zeros(3, np.uint8))
    chance, adjectives = random.Random(0), 0
    for _ in range(rounds):
        text, tokenizer = random_text(chance), Tokenizer()
        tokens = tokenizer(text)
        assert tokens.words[0] == tokens.words[-1] == BREAK
        assert (tokens.starts[1:] >= tokens.ends[:-1]).all() and tokens.ends[-1] <= len(text)
        # A word that held a newline would be listed as two, and shift the numbers of all later ones.
        assert len(tokenizer.words) == max(tokens.words.max() + 1, len(FIXED_WORDS))
        assert len(set(tokenizer.words)) == len(tokenizer.words) and all(tokenizer.words)
        documents = [Document("plain", text), random_parse(text, chance)]
        rows = MentionRows(lambda columns: None, lambda passages: passages.validate(full=True))
        tallies = extract(documents, ExtractionOptions(), record=rows.add)
        adjectives += sum(tally.statistics["adjectives"] for tally in tallies)
        rows.flush()
    assert adjectives > rounds


if __name__ == "__main__":
    fuzz(int(sys.argv[1]) if sys.argv[1:] else 300)
