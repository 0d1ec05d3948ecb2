"""The measures of a pair of adjectives that the blend weighs."""

from collections.abc import Callable
from dataclasses import dataclass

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

    def closeness(self) -> np.ndarray:
        """Likeness on each word's own scale: 1 for its nearest neighbours, 0 for its hundredth."""
        likeness, first, second = self.cosine("smooth"), self.first, self.second
        from_first = (likeness - first["far"][:, None]) / (first["near"] - first["far"])[:, None]
        from_second = (likeness - second["far"]) / (second["near"] - second["far"])
        return np.clip(from_first, -0.5, 1.2) + np.clip(from_second, -0.5, 1.2)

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
        seen = links.with_codes(self._known[link], self._known["code"]).sqrt()
        totals = seen.sum(axis=1)
        first, second = (side["kin"] @ totals for side in (self.first, self.second))
        return links.surprise(self._between_kin(seen), first, second, float(totals.sum()), caution)

    def opposition(self) -> np.ndarray:
        """Terrible and excellent are seldom contrasted, but bad and good are."""
        return np.sqrt(self._between_kin(self._known["opposites"]))

    def opposed_not_alike(self) -> np.ndarray:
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
        "closeness": Pairing.closeness,
        "crowding": Pairing.crowding,
    },
    "nouns": {"shared nouns": lambda pair: pair.overlap(kinds.NOUN)},
    "neighbours": {},
    # Its weight is negative: it takes out the likeness that comes of merely sharing a subject matter.
    "window": {"shared topic": lambda pair: pair.overlap(kinds.WINDOW)},
    "coordinations": {"listed": lambda pair: pair.surprise(links.LISTED, 1)},
    "contrasts": {
        "opposition": Pairing.opposition,
        "parallel": lambda pair: pair.surprise(links.PARALLEL, 0.5),
    },
    "nearby": {"nearby": lambda pair: pair.surprise(links.NEARBY, 2)},
    "stacks": {
        "stacked": lambda pair: pair.surprise(links.STACKED, 0.5),
        "kin stacked": lambda pair: pair.kin_surprise(links.STACKED, 0.5),
    },
    "prefixes": {"negated": Pairing.negated},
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
