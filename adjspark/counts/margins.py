"""What follows from added-up counts: each adjective's frequency, each noun's, and which examples matter."""

import numpy as np
import pyarrow as pa

from adjspark.counts import kinds
from adjspark.counts.adding import cumcount
from adjspark.counts.columns import coded, coded_together, is_named, rows_of_kind
from adjspark.counts.schemas import ADJECTIVES, NOUNS

NOUNS_WITH_EXAMPLES = 60


def adjective_totals(counts: pa.Table) -> pa.Table:
    uses = rows_of_kind(counts, kinds.USE)
    adjectives = coded(counts["adjective"])
    rows = np.bincount(adjectives.codes)
    present = np.flatnonzero(rows)

    def total(part: pa.Table) -> np.ndarray:
        # A filtered table keeps its dictionaries, and so its codes, unless it is empty.
        return _sums(coded(part["adjective"]).codes, part["count"], len(rows))[present]

    return pa.table(
        [
            pa.DictionaryArray.from_arrays(present.astype(np.int32), adjectives.names),
            total(uses),
            total(uses.filter(is_named(uses["item"], kinds.PARTICIPLE))),
            total(rows_of_kind(counts, kinds.NOUN)),
            rows[present],
        ],
        schema=ADJECTIVES,
    )


def noun_totals(counts: pa.Table) -> pa.Table:
    pairs = rows_of_kind(counts, kinds.NOUN)
    return add_nouns([pa.table([pairs["item"], pairs["count"]], schema=NOUNS)])


def add_nouns(tables: list[pa.Table]) -> pa.Table:
    table = pa.concat_tables([NOUNS.empty_table(), *tables])
    nouns = coded(table["noun"])
    totals = _sums(nouns.codes, table["frequency"], len(nouns.names))
    present = np.flatnonzero(totals).astype(np.int32)
    return pa.table([pa.DictionaryArray.from_arrays(present, nouns.names), totals[present]], schema=NOUNS)


def examples_worth_keeping(examples: pa.Table, counts: pa.Table) -> pa.Table:
    """Drop the examples of all but each adjective's commonest nouns and subjects (ties go by spelling)."""
    kept = np.ones(len(examples), bool)
    for kind in (kinds.NOUN, kinds.SUBJECT):
        pairs = rows_of_kind(counts, kind)
        (adjectives, quoted_adjectives), _ = coded_together(pairs["adjective"], examples["adjective"])
        (nouns, quoted_items), names = coded_together(pairs["item"], examples["item"])
        ranking = np.lexsort((nouns, -pairs["count"].to_numpy(), adjectives))
        frequent = (adjectives * len(names) + nouns)[
            ranking[cumcount(adjectives[ranking]) < NOUNS_WITH_EXAMPLES]
        ]
        of_kind = is_named(examples["kind"], kind).to_numpy()
        kept[of_kind] = np.isin((quoted_adjectives * len(names) + quoted_items)[of_kind], frequent)
    return examples.filter(pa.array(kept))


def _sums(codes: np.ndarray, counts: pa.ChunkedArray, size: int) -> np.ndarray:
    totals = np.zeros(size, np.int64)
    np.add.at(totals, codes, counts.to_numpy())
    return totals
