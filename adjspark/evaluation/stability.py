"""How well a word keeps its companions as the number of clusters varies."""

import numpy as np

from adjspark.evaluation.pairwise import Votes


def stability(votes: Votes) -> np.ndarray:
    """Per word, the chance that a companion in one partition is also one in another; NaN if always alone.

    The partitions, two or more, vote as judges do.
    """
    times = votes.together
    kept, chances = (times * (times - 1)).sum(axis=1), times.sum(axis=1) * (votes.judges - 1)
    return np.divide(kept, chances, out=np.full(len(times), np.nan), where=chances > 0)
