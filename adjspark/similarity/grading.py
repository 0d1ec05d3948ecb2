"""How an adjective is graded: the adverbs, inflections and positions that show whether, and how far."""

import numpy as np

from adjspark.evidence import kinds
from adjspark.similarity.profiles import Profiles

# "Absolutely freezing" but "very cold": an extreme adjective takes one set of adverbs, a mild one the other.
EXTREME = (
    "absolutely utterly simply totally completely downright positively almost nearly virtually literally"
)
MILD = "very fairly slightly somewhat rather relatively bit reasonably moderately mildly too less"

# Each count's kind of evidence and items.
GRADING = {
    "plainly graded": (kinds.MODIFIER, "very too so quite extremely fairly absolutely utterly really"),
    "extreme": (kinds.MODIFIER, EXTREME),
    "mild": (kinds.MODIFIER, MILD),
    "intensified": (kinds.MODIFIER, "so how quite extremely really incredibly highly"),
    "compared": (kinds.MODIFIER, "more most"),
    "inflected": (kinds.DEGREE, f"{kinds.COMPARATIVE} {kinds.SUPERLATIVE}"),
    "predicative": (kinds.USE, kinds.PREDICATIVE),
}


def grading_counts(profiles: Profiles) -> dict[str, np.ndarray]:
    counts = {}
    for name, (kind, wanted) in GRADING.items():
        table, items = profiles.table(kind)
        counts[name] = (table @ np.isin(items, wanted.split())).astype(np.float32)
    return counts
