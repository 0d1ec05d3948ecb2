"""What `compare` says of two adjectives, worked out at once for each two of a group's commonest members."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from adjspark.counts import kinds
from adjspark.counts.columns import by_name
from adjspark.model.logistic import BIAS, probability
from adjspark.model.scale_model import ScaleModel
from adjspark.model.storage import OutdatedWeights
from adjspark.model.weights import PRIOR
from adjspark.model.words import Words
from adjspark.query.comparison import reason, shared_nouns
from adjspark.query.sketches import log_dice
from adjspark.query.stability import RestartAgreement
from adjspark.results.describing import batches
from adjspark.results.record import Results
from adjspark.results.selection import load_matrices

MAPPED = 40  # a heat map shows at most this many members, the commonest
SHARED_NOUNS = 6


def pairs(results: Results, restarts: RestartAgreement) -> dict[str, Any]:
    """By group, lower triangles over its members. A reason is given by its place in a list."""
    try:
        model = results.model
    except OutdatedWeights:
        return {"maps": {}, "reasons": []}
    groups = [group for group in results.groups if len(group.members) > 1]
    mapped = [group.adjectives[:MAPPED] for group in groups]
    given = {group.adjectives[0] for group in groups if group.name in results.corrections.scales}
    maps: dict[str, dict[str, list[list[Any]]]] = {}
    reasons: dict[str, int] = {}
    for group, words, (odds, prior, corpus), nouns in zip(
        groups, mapped, _log_odds(model, mapped, given), _shared_nouns(results, mapped), strict=True
    ):
        explained = partial(reason, results, dict.fromkeys(words[:2], group), are_grouped=True)
        worded = [map(explained, row) for row in _triangle(odds.round(3))]
        maps[str(group.id)] = {
            "chance": _triangle(probability(odds).round(2)),
            "start": _triangle((odds - prior - corpus).round(1)),
            "prior": _triangle(prior.round(1)),
            "corpus": _triangle(corpus.round(1)),
            "together": _triangle(restarts.together(words, words).astype(float).round(2)),
            "reason": [[reasons.setdefault(text, len(reasons)) for text in row] for row in worded],
            "nouns": nouns,
        }
    return {"maps": maps, "reasons": list(reasons)}


def _triangle(square: np.ndarray) -> list[list[float]]:
    return [row[:at] for at, row in enumerate(square.tolist())]


def _spans(groups: list[list[str]]) -> list[slice]:
    ends = np.cumsum(list(map(len, groups))).tolist()
    return [slice(end - len(words), end) for words, end in zip(groups, ends, strict=True)]


def _log_odds(model: ScaleModel, groups: list[list[str]], given: set[str]) -> Iterator[np.ndarray]:
    """3 x members x members: the log-odds of one property, and what the prior and the corpus add to them."""
    for batch in batches(groups):
        words = model.transform([word for each in batch for word in each])
        if given:  # the first words of the user's own scales, which may hold a word in its second sense
            parted = [words.take(np.r_[own]) for own in _spans(batch)]
            words = Words.concatenate(
                [model.in_one_sense(w) if w.adjectives[0] in given else w for w in parted]
            )
        parts = model.contributions(words, words)
        odds = np.sum(list(parts.values()), axis=0)
        general = parts.get(PRIOR, np.zeros_like(odds))
        tables = np.array([odds, general, odds - general - parts[BIAS]], float)
        yield from (tables[:, own, own] for own in _spans(batch))


def _shared_nouns(results: Results, groups: list[list[str]]) -> list[list[list[Any]]]:
    adjectives = [word for each in groups for word in each]
    counts, nouns = load_matrices(results.totals, adjectives, [kinds.NOUN]).table(kinds.NOUN)
    margin = by_name(results.totals.nouns(nouns))
    frequencies = np.array([margin[noun] for noun in nouns])
    return [list(_shared_within(counts[own], nouns, frequencies)) for own in _spans(groups)]


def _shared_within(counts: csr_array, nouns: list[str], frequencies: np.ndarray) -> Iterator[list[Any]]:
    """For each member and each one before it: rows of a noun, its count with the earlier, and its own."""
    used = np.unique(counts.indices)
    times = counts[:, used].toarray()
    scores = log_dice(np.where(times, times, np.nan), times.sum(axis=1)[:, None], frequencies[used]).round(2)
    for row in range(len(times)):
        own = np.flatnonzero(times[row])
        shared = shared_nouns(times[: row + 1, own], scores[: row + 1, own], SHARED_NOUNS)
        yield [
            [(nouns[used[at]], int(times[other, at]), int(times[row, at])) for at in own[best]]
            for other, best in enumerate(shared)
        ]
