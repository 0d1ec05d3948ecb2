"""How an adjective is graded: the adverbs, inflections and positions that show whether, and how far."""

import numpy as np

from adjspark.evidence import kinds
from adjspark.similarity.profiles import Profiles

# "Absolutely freezing" but "very cold": an extreme adjective takes one set of adverbs, a mild one the other.
EXTREME = """absolutely utterly simply totally completely downright positively truly perfectly just plain
    outright entirely wholly literally"""
MILD = """very fairly slightly somewhat rather relatively bit little reasonably moderately mildly quite pretty
    too less comparatively sufficiently"""

# Each count's kind of evidence and items.
GRADING = {
    "extreme": (kinds.MODIFIER, EXTREME),
    "mild": (kinds.MODIFIER, MILD),
    "intensified": (kinds.MODIFIER, "so how as extremely really incredibly highly"),
    "compared": (kinds.MODIFIER, "more most"),
    "approximated": (kinds.MODIFIER, "almost nearly virtually practically near"),
    "negated": (kinds.MODIFIER, kinds.NEGATED),
    "inflected": (kinds.DEGREE, f"{kinds.COMPARATIVE} {kinds.SUPERLATIVE}"),
    "predicative": (kinds.USE, kinds.PREDICATIVE),
    "participle": (kinds.USE, kinds.PARTICIPLE),
}


def grading_counts(profiles: Profiles) -> dict[str, np.ndarray]:
    """Those of GRADING, and "stronger": the times that a pattern calls it the stronger of two."""
    counts = {}
    for name, (kind, wanted) in GRADING.items():
        table, items = profiles.table(kind)
        counts[name] = table @ np.isin(items, wanted.split()).astype(np.float32)
    counts["stronger"] = np.zeros(len(profiles.adjectives))
    for kind in profiles.kinds:
        if kind.startswith(kinds.STRONGER):
            counts["stronger"] += profiles.table(kind).counts.sum(axis=1)
    return {name: count.astype(np.float32) for name, count in counts.items()}
