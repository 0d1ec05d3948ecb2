"""The reference vocabulary: the corpus's commonest adjectives, against which any adjective is described.

It does not depend on which words are being grouped, so two words are as alike in a list of five as in
one of five thousand.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

import numpy as np
from scipy.sparse import vstack

from adjspark.counts import kinds
from adjspark.counts.matrices import CountMatrices, positions_among
from adjspark.errors import AdjsparkError
from adjspark.model import links
from adjspark.model.contexts import Contexts, choose_contexts
from adjspark.model.embedding import Embedding, Weighted
from adjspark.model.features import Grading, WordCounts, WordFeatures, with_neighbourhood
from adjspark.model.serialization import rounded
from adjspark.model.vectors import largest_cells
from adjspark.store.totals import Totals
from adjspark.threads import in_parallel

SIZE, LEAST_SIZE, LEAST_COUNT = 6000, 50, 5
ROWS_AT_ONCE = 40_000_000
NOUNS_KEPT = 40

# The counts that go when a module is left out.
MODULE_KINDS = {
    "nouns": (kinds.NOUN,),
    "neighbours": tuple(kinds.NEIGHBOURS),
    "window": (kinds.WINDOW,),
    "coordinations": (kinds.COORDINATION, *links.LISTED),
    "contrasts": (kinds.PARALLEL, *links.CONTRASTED),
    "stacks": (kinds.STACK,),
}


@dataclass
class Reference:
    without: list[str]  # the modules that are left out
    contexts: list[Contexts]
    embedding: Embedding
    words: WordFeatures

    @classmethod
    def fit(cls, totals: Totals, without: Collection[str] = ()) -> "Reference":
        adjectives = totals.most_frequent(SIZE, LEAST_COUNT)
        if len(adjectives) < LEAST_SIZE:
            adjectives = totals.most_frequent(LEAST_SIZE, 0)
        if len(adjectives) < 2:
            raise AdjsparkError(
                "This corpus has only one adjective, so there is nothing to compare. Give more text."
            )
        # A very large corpus is read twice, a block at a time, so that only the chosen columns are ever held.
        blocks, read = (
            totals.blocks(adjectives, ROWS_AT_ONCE),
            lru_cache(maxsize=1)(partial(_matrices, totals)),
        )
        contexts = choose_contexts(map(read, blocks))
        counts, weighted = _counted(map(read, blocks), contexts, adjectives, without)
        read.cache_clear()
        embedding, vectors = Embedding.fit_transform(weighted, counts.frequency)
        return cls(sorted(without), contexts, embedding, rounded(with_neighbourhood(counts, vectors)))

    def transform(self, totals: Totals, adjectives: Sequence[str]) -> WordFeatures:
        """For distinct counted adjectives, which need not be reference words."""
        blocks = (_matrices(totals, block) for block in totals.blocks(adjectives, ROWS_AT_ONCE))
        counts, weighted = _counted(blocks, self.contexts, self.adjectives, self.without)
        return with_neighbourhood(counts, self.embedding.transform(weighted), self.words)

    @property
    def adjectives(self) -> list[str]:
        return self.words.counts.adjectives

    @property
    def nouns(self) -> Contexts:
        return next(contexts for contexts in self.contexts if contexts.kind == kinds.NOUN)

    @cached_property
    def smallness(self) -> float:
        """0 for a corpus of about 70 million words or more, and 1 for one of 3 million."""
        return float(np.clip(np.log(5e6 / self.words.counts.frequency.sum()) / 3, 0, 2))


def _matrices(totals: Totals, adjectives: Sequence[str]) -> CountMatrices:
    """To the model, "the carpet is grubby" says what "a grubby carpet" does."""
    return CountMatrices.from_counts(adjectives, totals.counts(adjectives)).pooling(kinds.NOUN, kinds.SUBJECT)


def _counted(
    blocks: Iterator[CountMatrices], contexts: list[Contexts], reference: list[str], without: Collection[str]
) -> tuple[WordCounts, Weighted]:
    nouns = next(each for each in contexts if each.kind == kinds.NOUN)
    counts, weighted = [], []
    for every in blocks:
        matrices = every.without([kind for module in without for kind in MODULE_KINDS.get(module, ())])
        weighted.append(in_parallel(partial(Contexts.weighted, matrices=matrices), contexts))
        counts.append(
            WordCounts(
                matrices.adjectives,
                positions_among(matrices.adjectives, reference),
                matrices.frequencies,
                largest_cells(nouns.counts(every), NOUNS_KEPT),
                Grading.of(matrices),
                links.Links.of(matrices, reference, by_spelling="prefixes" not in without),
            )
        )
    tables = {each.kind: vstack([block[at] for block in weighted], "csr") for at, each in enumerate(contexts)}
    return WordCounts.concatenate(counts), tables
