import numpy as np
import pytest

from adjspark.extraction.annotation import NOT_ADJECTIVE
from adjspark.extraction.lexicon import load_lexicon
from adjspark.extraction.network import AFTER, BEFORE, FastParser
from adjspark.extraction.tokens import BREAK, NO_CASE
from adjspark.extraction.vocabulary import Vocabulary
from adjspark.options import PARSER_FOLDER
from tests.extraction.evidence import made_up_documents


@pytest.fixture(scope="module")
def weights():
    with np.load(PARSER_FOLDER / "network.npz", allow_pickle=False) as arrays:
        return {name: array.astype(np.float64) for name, array in arrays.items()}


def scores_in_numpy(tokenized, position, weights):
    first, total = weights["first"], 0
    for place, at in enumerate(range(position - BEFORE, position + AFTER + 1)):
        between = tokenized.rows[max(min(at, position), 0) : max(at, position) + 1]
        row, shape = (
            (BREAK, NO_CASE) if BREAK in between else (tokenized.rows[at], tokenized.tokens.shapes[at] % 8)
        )
        total += np.rint(weights["vectors"][row] @ first[place]) + weights["shapes"][shape, place]
    hidden = np.maximum(total / 256, 0) @ weights["second"] + weights["second_bias"]
    return np.maximum(hidden, 0) @ weights["last"] + weights["last_bias"]


def test_labels_agree_with_plain_numpy(weights):
    tokenized = Vocabulary(load_lexicon()).tokenize(
        "\n\n".join(document.text for document in made_up_documents(0))
    )
    labels = FastParser()(tokenized).labels
    positions = np.flatnonzero(labels != NOT_ADJECTIVE)
    scores = np.array([scores_in_numpy(tokenized, position, weights) for position in positions])
    chosen = scores[np.arange(len(positions)), labels[positions] - NOT_ADJECTIVE]
    assert len(set(labels[positions])) >= 5
    np.testing.assert_allclose(chosen, scores.max(1), atol=1e-2)


def test_no_window_can_overflow_the_sixteen_bit_sums(weights):
    largest = np.abs(weights["shapes"]).max(0) + 1
    vectors, first = weights["vectors"].astype(np.float32), weights["first"].astype(np.float32)
    largest += np.max([np.abs(part @ first).max(1) for part in np.array_split(vectors, 20)], axis=0)
    assert largest.sum(0).max() < 2**15


def test_the_weights_fit_the_lexicon_and_are_small(weights):
    words = load_lexicon().words
    assert len(weights["vectors"]) == len(words) == len(set(words))
    assert sum(path.stat().st_size for path in PARSER_FOLDER.iterdir()) < 10_000_000
