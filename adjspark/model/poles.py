"""Which adjectives of a scale are on the same side."""

from collections.abc import Mapping

import numpy as np

from adjspark.model import links
from adjspark.model.logistic import weighed
from adjspark.model.pairing import Pairing

DISCOUNT = 0.5
ONE_SIDED = 0.25  # log-odds: on balanced evidence, words stay together
MERELY_ALIKE, CLEARLY_OPPOSED, PLAINLY_OPPOSED = 2.5, -1.0, -6.0  # log-odds


def pole_measures(pair: Pairing) -> dict[str, np.ndarray]:
    """Opposites share their contexts, but they are contrasted, and are listed with different words."""
    measures = {
        "opposed, not alike": pair.opposed_not_alike(),
        "sharp": pair.cosine("sharp"),
        "blurred": pair.cosine("fine"),
        "same company": pair.cosine("company"),
        "leaning": pair.leaning("sharp"),
        "leaning in company": pair.leaning("company"),
        "contrasted": pair.surprise(links.CONTRASTED, 0.3),
        "parallel": pair.surprise(links.PARALLEL, 0.3),
        "negated": pair.negated(),
    }
    return pair.in_doubt_too(measures) | {"doubt": pair.doubt}


def same_side(pair: Pairing, weights: Mapping[str, float]) -> np.ndarray:
    """As log-odds. Plain evidence overrules the weights: no two words are more alike than high and low."""
    odds, ranked = np.minimum(weighed(pole_measures(pair), weights), MERELY_ALIKE), pair.plainly_ranked()
    odds = np.maximum(odds, (1 - ranked) * odds - ranked * PLAINLY_OPPOSED)
    opposed = pair.plainly_opposed() * (1 - ranked)
    odds = np.minimum(odds, (1 - opposed) * odds + opposed * PLAINLY_OPPOSED)
    return (odds + odds.T).astype(float) / 2


def split_poles(odds: np.ndarray) -> np.ndarray:
    """From the log-odds that each pair shares a side: whether each word is opposite the first.

    A plain contrast shows that there are two sides, but in a close group many small likenesses can outvote
    it. So then all are discounted, by part of their mean and as much more as it takes.
    """
    first, second = np.unravel_index(odds.argmin(), odds.shape)
    if first == second or odds[first, second] > PLAINLY_OPPOSED / 2:
        return _best_split(odds + ONE_SIDED)
    usual = max(odds[~np.eye(len(odds), dtype=bool)].mean(), 0)
    for discount in DISCOUNT * usual + np.arange(0, 4, 0.25):
        sides = _best_split(odds - discount)
        if sides[first] != sides[second]:
            break
    return sides


def _best_split(odds: np.ndarray) -> np.ndarray:
    """Single moves improve each start: no split, one seeded by each word, and the main eigenvector."""
    odds = odds - np.diag(np.diag(odds))
    starts = [np.ones(len(odds)), *(np.where(row >= 0, 1.0, -1.0) for row in odds[:100])]
    centred = odds - odds.mean(axis=0) - odds.mean(axis=1, keepdims=True)
    starts.append(np.where(np.linalg.eigh(centred + odds.mean())[1][:, -1] >= 0, 1.0, -1.0))
    for sides in starts:
        pull = odds @ sides
        while (sides * pull).min() < -1e-9:
            worst = (sides * pull).argmin()
            sides[worst] *= -1
            pull += 2 * sides[worst] * odds[worst]
    best = max(starts, key=lambda sides: sides @ odds @ sides)
    return best != best[0]


def heard_opposed(pair: Pairing) -> np.ndarray:
    """Whether the corpus, or their spelling, sets the two against each other at all."""
    contrasted = pair.seen(links.CONTRASTED)
    return (pair.negated() > 0) | (contrasted >= 2) | (contrasted + pair.seen(links.PARALLEL) >= 4)


def evident_poles(odds: np.ndarray, is_heard: np.ndarray) -> np.ndarray:
    """For a group that the search found, and that may well have only one side: a split needs evidence."""
    sides = split_poles(odds)
    is_evident = ((odds < CLEARLY_OPPOSED) & is_heard)[np.ix_(sides, ~sides)].any()
    return sides & is_evident
