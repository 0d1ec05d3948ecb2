"""The corpus's commonest adjectives, against which any adjective is portrayed.

It does not depend on which words are being grouped, so two words are as alike in a list of five as in
one of five thousand.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, diags_array

from adjspark.counts import kinds
from adjspark.model import links, prefixes
from adjspark.model.portraits import OWN_VIEWS, Portraits
from adjspark.model.space import Space
from adjspark.model.vectors import blocks_of, largest, sparse_rows, unit_rows
from adjspark.model.views import VIEW_WEIGHTS
from adjspark.threads import in_parallel

AMPLE = 5e6  # uses of adjectives
KIN = 20  # the words that stand in for an adjective where its own evidence is thin
NEAREST, RUNGS = 10, 7
LEAST_OPPOSITION, PREFIX_OPPOSITION = 0.04, 0.3


@dataclass
class Background:
    space: Space
    portraits: Portraits
    uses_prefixes: bool
    usual_overlap: dict[str, float]  # between two of its words, in each of OWN_VIEWS
    within: dict[str, csr_array]  # links among its own words, as square roots, which tames set phrases

    @property
    def smallness(self) -> float:
        """0 for a corpus of 70 million words or more, and 1 for one of 3 million."""
        return float(np.clip(np.log(AMPLE / self.portraits["frequency"].sum()) / 3, 0, 1.1))

    def portray(self, sketches: Portraits) -> Portraits:
        """Adds to `sketch`'s arrays for words outside the background."""
        return self.place(sketches, self.space.coordinates({kind: sketches[kind] for kind in VIEW_WEIGHTS}))

    def place(self, words: Portraits, coordinates: np.ndarray) -> Portraits:
        """`words` may be the background's own, so each step uses only earlier steps' arrays."""
        known, arrays, fine, broad = self.portraits, words.arrays, self.space.fine, self.space.broad
        listed = words[f"{links.LISTED} total"][:, None]
        company = unit_rows(words[kinds.COORDINATION] @ self.space.company_axes)
        arrays["company"] = company * listed / (listed + 5)  # a partner or two show little
        for kind in VIEW_WEIGHTS.keys() - OWN_VIEWS:
            del arrays[kind]
        arrays.update(
            sharp=fine.sharp(coordinates), fine=fine.blurred(coordinates), broad=broad.blurred(coordinates)
        )

        likeness, kin = _nearest(words["sharp"], known["sharp"], KIN)
        arrays["kin"] = sparse_rows(np.maximum(likeness, 0) ** 2, kin, len(known))
        arrays["opposites"] = self._opposites(words)
        # Averaging a word with its opposites, then with its neighbours, leaves the property they share.
        pull = 0.8 * having_opposites(words)
        arrays["property"] = unit_rows(words["fine"] + pull * unit_rows(words["opposites"] @ known["fine"]))
        likeness, nearest = _nearest(words["fine"], known["fine"], NEAREST + 1)
        arrays["crowding"] = likeness[:, 1:].mean(axis=1)
        weights = np.sqrt(likeness - likeness[:, -1:])
        arrays["smooth"] = unit_rows(
            words["property"] + unit_rows(sparse_rows(weights, nearest, len(known)) @ known["property"])
        )
        arrays["ladder"] = _ladder(words["smooth"], known["smooth"])
        return words

    def _opposites(self, words: Portraits) -> csr_array:
        """words x background: the share of their contrasts that two words have with each other."""
        known = self.portraits
        seen = links.with_codes(words[links.CONTRASTED] + words[links.PARALLEL], known["code"])
        own, other = (diags_array(contrast_totals(side) ** -0.5) for side in (words, known))
        opposites = csr_array(own @ seen @ other)
        opposites.data[opposites.data < LEAST_OPPOSITION] = 0
        if self.uses_prefixes:
            pairs = np.hstack(
                [
                    prefixes.negations(words.adjectives, known.adjectives),
                    prefixes.negations(known.adjectives, words.adjectives)[::-1],
                ]
            )
            # A word that only looks like a negation has other contexts.
            pairs = pairs[:, (words["broad"][pairs[0]] * known["broad"][pairs[1]]).sum(axis=1) > 0.15]
            opposites += csr_array(
                (np.full(pairs.shape[1], PREFIX_OPPOSITION), tuple(pairs)), shape=seen.shape
            )
        opposites.eliminate_zeros()
        return opposites.astype(np.float32)


def contrast_totals(words: Portraits) -> np.ndarray:
    return words[f"{links.CONTRASTED} total"] + words[f"{links.PARALLEL} total"] + 5


def having_opposites(words: Portraits) -> np.ndarray:
    """A column, from 0 for a word with none to 1 for a word with a clear one."""
    return np.minimum(4 * words["opposites"].sum(axis=1), 1)[:, None]


def _nearest(vectors: np.ndarray, among: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    parts = in_parallel(lambda block: largest(block @ among.T, count), blocks_of(vectors))
    return np.vstack([part[0] for part in parts]), np.vstack([part[1] for part in parts])


def _ladder(vectors: np.ndarray, among: np.ndarray) -> np.ndarray:
    """Each word's likeness to its nearest neighbour, and to ever farther ones up to the median."""
    ranks = np.minimum(np.geomspace(1, max(len(among) / 2, 500), RUNGS).round().astype(int), len(among) - 1)
    rungs = in_parallel(lambda block: np.sort(block @ among.T, axis=1)[:, -1 - ranks], blocks_of(vectors))
    return np.vstack(rungs) - np.arange(RUNGS, dtype=np.float32) / 1000  # so that no two rungs are level
