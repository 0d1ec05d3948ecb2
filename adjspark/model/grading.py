"""How an adjective is graded: the adverbs, inflections and positions that show whether, and how far."""

import numpy as np

from adjspark.counts import kinds
from adjspark.counts.matrices import CountMatrices
from adjspark.english import adverbs

# Each count's kind of evidence and items.
GRADING = {
    "plainly graded": (kinds.MODIFIER, adverbs.PLAINLY_GRADING),
    "extreme": (kinds.MODIFIER, adverbs.EXTREME),
    "mild": (kinds.MODIFIER, adverbs.MILD),
    "intensified": (kinds.MODIFIER, adverbs.INTENSIFYING),
    "compared": (kinds.MODIFIER, adverbs.COMPARING),
    "inflected": (kinds.DEGREE, frozenset({kinds.COMPARATIVE, kinds.SUPERLATIVE})),
    "predicative": (kinds.USE, frozenset({kinds.PREDICATIVE})),
}


def grading_counts(profiles: CountMatrices) -> dict[str, np.ndarray]:
    counts = {}
    for name, (kind, wanted) in GRADING.items():
        table, items = profiles.table(kind)
        counts[name] = (table @ np.isin(items, list(wanted))).astype(np.float32)
    return counts
