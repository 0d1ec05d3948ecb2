from collections import defaultdict

import numpy as np

from adjspark.model.gradability import gradability
from adjspark.model.portraits import Portraits


def test_only_a_common_word_is_doubted_for_never_being_graded():
    counts = {"frequency": [10_000, 10_000, 10], "plainly graded": [1000, 0, 0], "inflected": [0, 0, 0]}
    words = Portraits(["hot", "former", "tepid"], {name: np.array(row) for name, row in counts.items()})
    weights = defaultdict(float, bias=2.0)
    chances = gradability(defaultdict(lambda: np.zeros(3)), words, words, weights)
    assert (chances > 0.5).tolist() == [True, False, True]
