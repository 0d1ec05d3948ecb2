"""The measures of a pair of adjectives that the blend weighs."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from adjspark.evidence import kinds
from adjspark.similarity import links, prefixes
from adjspark.similarity.background import Background
from adjspark.similarity.portraits import Portraits
from adjspark.similarity.vectors import row_products


@dataclass
class Pairing:
    """Every measure is an array of first x second, and is the same with the two exchanged."""

    background: Background
    first: Portraits
    second: Portraits

    def cosine(self, vectors: str) -> np.ndarray:
        return self.first[vectors] @ self.second[vectors].T

    def remoteness(self) -> np.ndarray:
        """The log of each word's rank among the other's neighbours, which suits crowded and sparse regions."""
        likeness = self.cosine("smooth")
        total = np.zeros_like(likeness)
        for ladder in (self.first["ladder"].T[:, :, None], self.second["ladder"].T):
            for upper, lower in pairwise(ladder):
                total += np.clip((upper - likeness) / (upper - lower), 0, 1)
        return total

    def crowding(self) -> np.ndarray:
        return self.first["crowding"][:, None] + self.second["crowding"]

    def overlap(self, view: str) -> np.ndarray:
        return np.sqrt(row_products(self.first[view], self.second[view]))

    def seen(self, link: str) -> np.ndarray:
        return links.with_codes(self.first[link], self.second["code"]).toarray()

    def surprise(self, link: str, caution: float) -> np.ndarray:
        first, second, all_words = (side[f"{link} total"] for side in (self.first, self.second, self._known))
        return links.surprise(self.seen(link), first, second, float(all_words.sum()), caution)

    def kin_surprise(self, link: str, caution: float) -> np.ndarray:
        """The same, between the words most like the first and those most like the second."""
        seen = self.background.within[link]
        totals = seen.sum(axis=1)
        first, second = (side["kin"] @ totals for side in (self.first, self.second))
        return links.surprise(self._between_kin(seen), first, second, float(totals.sum()), caution)

    def opposed_not_alike(self) -> np.ndarray:
        """Terrible and excellent are seldom contrasted, but their kin bad and good are."""
        opposed, alike = (
            self._between_kin(self._known["opposites"]),
            row_products(self.first["kin"], self.second["kin"]),
        )
        return np.log((opposed + np.float32(0.002)) / (alike + np.float32(0.002)))

    def negated(self) -> np.ndarray:
        return prefixes.negated(self.first.adjectives, self.second.adjectives) * self.background.uses_prefixes

    def _between_kin(self, table: csr_array) -> np.ndarray:
        return (self.second["kin"] @ (self.first["kin"] @ table).T.toarray()).T

    @property
    def _known(self) -> Portraits:
        return self.background.portraits


Measure = Callable[[Pairing], np.ndarray]

# By module, then by the name that the weights use.
MEASURES: dict[str, dict[str, Measure]] = {
    "contexts": {
        "smooth": lambda pair: pair.cosine("smooth"),
        "broad": lambda pair: pair.cosine("broad"),
        "remoteness": Pairing.remoteness,
        "crowding": Pairing.crowding,
    },
    "nouns": {"shared nouns": lambda pair: pair.overlap(kinds.NOUN)},
    "neighbours": {},
    # Its weight is negative: it takes out the likeness that comes of merely sharing a subject matter.
    "window": {"shared topic": lambda pair: pair.overlap(kinds.WINDOW)},
    "coordinations": {"listed": lambda pair: pair.surprise(links.LISTED, 1)},
    "contrasts": {"kin parallel": lambda pair: pair.kin_surprise(links.PARALLEL, 0.5)},
    "nearby": {"nearby": lambda pair: pair.surprise(links.NEARBY, 2)},
    "stacks": {
        "stacked": lambda pair: pair.surprise(links.STACKED, 0.5),
        "kin stacked": lambda pair: pair.kin_surprise(links.STACKED, 0.5),
    },
    "prefixes": {
        "negated": Pairing.negated,
        "same stem": lambda pair: prefixes.same_stem(pair.first.adjectives, pair.second.adjectives),
    },
}

# The evidence that goes when a module is left out.
MODULE_KINDS = {
    "nouns": (kinds.NOUN,),
    "neighbours": tuple(kinds.NEIGHBOURS),
    "window": (kinds.WINDOW,),
    "coordinations": (kinds.COORDINATION, *links.LINK_KINDS[links.LISTED]),
    "contrasts": (kinds.PARALLEL, *links.LINK_KINDS[links.CONTRASTED]),
    "nearby": (kinds.NEARBY,),
    "stacks": (kinds.STACK,),
}
