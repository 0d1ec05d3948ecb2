"""The stretch of text that an example quotes."""

import numpy as np

from adjspark.compiled import kernel
from adjspark.extraction.phrases import Phrases
from adjspark.extraction.relations import coordinations
from adjspark.extraction.sentences import ENDS_SENTENCE
from adjspark.extraction.tokens import BREAK

BEFORE, AFTER = 6, 9  # tokens
LONGEST_TOKEN = 60
SHORT = 5


def tokens_needed(phrases: Phrases) -> np.ndarray:
    """The first and last token that each snippet must reach: its noun, and the end of its patterns."""
    needed = np.array(
        [np.minimum(phrases.positions, phrases.heads), np.maximum(phrases.positions, phrases.heads)]
    )
    links = coordinations(phrases.links)
    np.maximum.at(needed[1], links.first, phrases.positions[links.second])
    return needed


@kernel
def snippets(
    positions: np.ndarray,
    needed: np.ndarray,
    text: np.ndarray,
    words: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    flags: np.ndarray,
) -> np.ndarray:
    """Rows of start, end and priority: a hash of the snippet's text, with fragments last in line."""
    found = np.empty((3, len(positions)), np.int64)
    for n, position in enumerate(positions):
        first, last = needed[0, n], needed[1, n]
        while position - first < BEFORE and not flags[first - 1] & ENDS_SENTENCE:
            if ends[first - 1] - starts[first - 1] > LONGEST_TOKEN:
                break
            first -= 1
        while last - position < AFTER and not flags[last] & ENDS_SENTENCE and words[last + 1] != BREAK:
            if ends[last + 1] - starts[last + 1] > LONGEST_TOKEN:
                break
            last += 1
        code = np.uint64(position - first)
        for i in range(starts[first], ends[last]):
            if text[i] > 32:
                code = code * np.uint64(33) + np.uint64(text[i])
        code *= np.uint64(0x9E3779B97F4A7C15)
        priority = np.int64(code >> np.uint64(34)) | (np.int64(last - first < SHORT) << 30)
        found[0, n], found[1, n], found[2, n] = starts[first], ends[last], priority
    return found
