"""How favourable a mention is: the valence of its adjective's sense, allowing for negation and degree."""

from collections.abc import Collection, Sequence

import numpy as np

from adjspark.english import adverbs
from adjspark.english.amounts import amount_sign
from adjspark.query.senses import Sense, senses_of
from adjspark.results.record import Results

ENOUGH_USES = 10  # for the model to say anything of a word that the prior lacks
# Negation is no mirror: "not bad" is faint praise, and "not perfect" is milder than "not good".
NEGATION = {-1: 0.1, -0.6: 0.3, 0: 0.0, 0.5: -0.45, 1: -0.25}
FAINT, FAULT, PRAISE = 0.15, 0.4, 0.5  # sizes of valence


def senses_and_valences(
    results: Results,
    adjectives: Sequence[str],
    nouns: Sequence[str | None],
    negated: Sequence[bool] | np.ndarray,
    modifiers: Sequence[str | None],
) -> tuple[list[Sense | None], np.ndarray]:
    """Of parallel base forms: each sense that is on a scale, and valences from -1 to 1, NaN if unknown."""
    (_, firsts), (distinct, seconds) = _numbered(adjectives), _numbered(nouns)
    _, rows, numbers = np.unique(firsts * len(distinct) + seconds, return_index=True, return_inverse=True)
    uses = [(adjectives[row], nouns[row]) for row in rows.tolist()]
    senses = senses_of(results, uses)
    on_scales = [sense if sense and sense[0].is_scale else None for sense in senses]
    plain = _plain_valences(results, [adjective for adjective, _ in uses], senses)
    signs = np.array([amount_sign(*use) for use in uses])
    plain = np.where(signs == 0, plain, signs * FAULT)
    valences = _modified(plain[numbers], np.asarray(negated, bool), modifiers)
    return [on_scales[number] for number in numbers.tolist()], valences


def _plain_valences(
    results: Results, adjectives: Sequence[str], senses: Sequence[Sense | None]
) -> np.ndarray:
    """As stored, if they are: for an adjective that is not grouped, or in format 1, they are not."""
    valences = np.array([sense and sense[1].valence for sense in senses], float)
    lacking = np.flatnonzero(np.isnan(valences)).tolist()
    estimates = _estimates(results, {adjectives[at] for at in lacking}) if lacking else {}
    valences[lacking] = [estimates.get(adjectives[at], np.nan) for at in lacking]
    return valences


def _modified(plain: np.ndarray, negated: np.ndarray, modifiers: Sequence[str | None]) -> np.ndarray:
    distinct, numbers = _numbered(modifiers)

    def has(words: Collection[str]) -> np.ndarray:
        return np.array([modifier in words for modifier in distinct], bool)[numbers]

    stronger, weaker = (np.sign(plain) * (1 - (1 - np.abs(plain)) ** power) for power in (1.5, 0.6))
    denied = np.interp(plain, list(NEGATION), list(NEGATION.values()))
    is_excess, is_less, is_enough = has(adverbs.EXCESSIVE), has(adverbs.LESSENING), has([adverbs.ENOUGH])
    is_intense, is_slight = has(adverbs.INTENSIFYING), has(adverbs.SLIGHT)
    cases = [  # the first that holds
        (negated & is_enough, np.where(np.isnan(plain), np.nan, -FAULT)),  # not big enough
        (negated & is_excess & (plain < PRAISE), np.maximum(denied, FAINT)),  # not too big, not too bad
        (negated & is_less, plain),  # no less friendly
        (negated & (is_intense | is_excess), 0.8 * denied),  # not very clean, not too friendly
        (negated, denied),
        (is_excess, np.minimum(plain, 0) * (1 - FAULT) - FAULT),  # too sweet; too dirty is worse than dirty
        (is_less, 0.8 * denied),
        (is_enough & (plain > -FAULT), np.maximum(weaker, FAINT)),  # big enough, but not "bad enough"
        (is_slight & (plain < FAULT), np.minimum(weaker, -FAINT)),  # a bit warm, but not "a bit nicer"
        (is_slight | has(adverbs.WEAKENING), weaker),
        (is_intense, stronger),
    ]
    return np.select([holds for holds, _ in cases], [valence for _, valence in cases], plain).round(3)


def _estimates(results: Results, adjectives: set[str]) -> dict[str, float]:
    """The prior's mean over each word's senses. The model is slower, so it gets only what the prior lacks."""
    from adjspark.model.prior import load_prior

    found, words = {}, sorted(adjectives)
    if "prior" not in results.settings.get("without", ()):
        owners, senses = load_prior().senses_of(words)
        sums, shares = np.bincount(owners, senses.share * senses.valence), np.bincount(owners, senses.share)
        found = {words[at]: sums[at] / shares[at] for at in np.flatnonzero(shares)}
    if rest := results.totals.most_frequent(len(words), ENOUGH_USES, adjectives - found.keys()):
        found |= results.model.inferred_valences(rest)
    return found


def _numbered(values: Sequence) -> tuple[list, np.ndarray]:
    """The distinct values, and each value's place among them."""
    places = {value: at for at, value in enumerate(dict.fromkeys(values))}
    return list(places), np.fromiter(map(places.__getitem__, values), np.int64, len(values))
