"""The measures of a pair of adjectives that the blend weighs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from adjspark.counts import kinds
from adjspark.model import links, prefixes
from adjspark.model.background import Background, contrast_totals, having_opposites
from adjspark.model.portraits import Portraits
from adjspark.model.vectors import row_products, unit_rows

FAMILIAR = 200  # uses


@dataclass
class Pairing:
    """Every measure is an array of first x second, and is the same with the two exchanged."""

    background: Background
    first: Portraits
    second: Portraits

    @cached_property
    def doubt(self) -> np.ndarray:
        """0 for common words in a large corpus, and about 1 for rare words in a small one."""
        first, second = (1 / (1 + side["frequency"] / FAMILIAR) for side in (self.first, self.second))
        return ((np.sqrt(np.outer(first, second)) + self.background.smallness) / 2).astype(np.float32)

    def in_doubt_too(self, measures: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
        """What a measure is worth changes with the amount of text, so each has a second weight."""
        return measures | {f"{name}, in doubt": self.doubt * values for name, values in measures.items()}

    def cosine(self, vectors: str) -> np.ndarray:
        return self.first[vectors] @ self.second[vectors].T

    def remoteness(self) -> np.ndarray:
        """The log of each word's rank among the other's neighbours: fair to crowded and sparse regions."""
        likeness = self.cosine("smooth")
        total = np.zeros_like(likeness)
        for ladder in (self.first["ladder"].T[:, :, None], self.second["ladder"].T):
            for upper, lower in pairwise(ladder):
                total += np.clip((upper - likeness) / (upper - lower), 0, 1)
        return total

    def crowding(self) -> np.ndarray:
        return self.first["crowding"][:, None] + self.second["crowding"] - 2 * self._known["crowding"].mean()

    def overlap(self, view: str) -> np.ndarray:
        """Less the usual overlap, which grows with the corpus."""
        usual = np.float32(self.background.usual_overlap[view])
        return np.sqrt(row_products(self.first[view], self.second[view])) - usual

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

    def plainly_opposed(self) -> np.ndarray:
        """From 0 to 1, for words that have most of their contrasts with each other: high and low."""
        own, other = (contrast_totals(side) for side in (self.first, self.second))
        share = (self.seen(links.CONTRASTED) + self.seen(links.PARALLEL)) / np.sqrt(np.outer(own, other))
        return np.clip((share - 0.06) / 0.12, 0, 1)

    def plainly_ranked(self) -> np.ndarray:
        """From 0 to 1, for words that patterns rank far more often than they contrast them."""
        ranked = (
            self.seen(links.WEAKER) + Pairing(self.background, self.second, self.first).seen(links.WEAKER).T
        )
        return np.clip((ranked - self.seen(links.CONTRASTED) - 2) / (ranked + 4), 0, 1)

    def leaning(self, vectors: str) -> np.ndarray:
        """How much more each word is like the other than like the other's opposites."""

        def away_from_opposites(words: Portraits) -> np.ndarray:
            opposite = unit_rows(words["opposites"] @ self._known[vectors])
            return (words[vectors] - opposite) * having_opposites(words)

        first, second = self.first, self.second
        return away_from_opposites(first) @ second[vectors].T + first[vectors] @ away_from_opposites(second).T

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
        "doubt": lambda pair: pair.doubt,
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
        "negated": lambda pair: pair.negated() * np.clip(4 * pair.cosine("broad"), 0, 1),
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
