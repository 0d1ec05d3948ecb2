"""Adding tallies up. Any grouping and order of the same tallies gives the same rows, sorted by key."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from adjspark.counts import kinds
from adjspark.counts.columns import coded
from adjspark.counts.schemas import COUNTS, EXAMPLES

KEY = ("adjective", "kind", "item")


def add_counts(tables: Sequence[pa.Table]) -> pa.Table:
    """One row per adjective, kind and item, in that order, with the sum of its counts."""
    table = pa.concat_tables([COUNTS.empty_table(), *tables])
    names, keys = _keys(table)
    order, keys = _sorted(keys)
    firsts = _run_starts(keys)
    running = np.zeros(len(order) + 1, np.int64)
    np.cumsum(table["count"].to_numpy().take(order), out=running[1:])
    counts = np.diff(running.take(firsts), append=running[-1])
    return pa.table({**_columns(keys.take(firsts), names), "count": counts}, schema=COUNTS)


def lowest_examples(tables: Sequence[pa.Table]) -> pa.Table:
    """Per key, the few snippets lowest by (priority, text). A repeated one is kept from its lowest id."""
    table = pa.concat_tables([EXAMPLES.empty_table(), *tables])
    names, keys = _keys(table)
    priorities = table["priority"].to_numpy()
    snippets = table.select(["text", "document"]).combine_chunks()
    by_priority = np.argsort(priorities)
    order, keys = _sorted(keys[by_priority])
    order = by_priority[order]
    is_fresh = _settle_ties(order, _run_starts(keys, priorities[order]), snippets)
    order, keys = order[is_fresh], keys[is_fresh]

    allowed = np.array([kinds.EXAMPLES_PER_KEY.get(kind, 1) for kind in names["kind"].to_pylist()], int)
    is_kept = cumcount(keys) < allowed[_columns(keys, names)["kind"].indices.to_numpy()]
    rows = order[is_kept]
    kept = snippets.take(rows)
    columns = {"priority": priorities[rows], "document": kept["document"], "text": kept["text"]}
    return pa.table(_columns(keys[is_kept], names) | columns, schema=EXAMPLES)


def without_cancelled(counts: pa.Table, examples: pa.Table) -> tuple[pa.Table, pa.Table]:
    """Added-up counts and examples, less the keys that only repeats had."""
    is_cancelled = counts["count"].to_numpy() <= 0
    if not is_cancelled.any():
        return counts, examples
    _, keys = _keys(pa.concat_tables([examples.select(KEY), counts.select(KEY).filter(is_cancelled)]))
    quoted, cancelled = np.split(keys, [examples.num_rows])
    return counts.filter(~is_cancelled), examples.filter(~np.isin(quoted, cancelled))


def cumcount(values: np.ndarray) -> np.ndarray:
    """0 for the first of each run of equal values, 1 for the second, and so on."""
    starts = _run_starts(values)
    return np.arange(len(values)) - np.repeat(starts, np.diff(starts, append=len(values)))


def _keys(table: pa.Table) -> tuple[dict[str, pa.Array], np.ndarray]:
    """Each key column's names, and per row a number whose digits are its places among them."""
    names, keys = {}, np.zeros(table.num_rows, np.int64)
    for column in KEY:
        codes, names[column] = coded(table[column])
        keys *= len(names[column])
        keys += codes
    return names, keys


def _columns(keys: np.ndarray, names: dict[str, pa.Array]) -> dict[str, pa.Array]:
    columns = {}
    for column in reversed(KEY):
        higher = keys // len(names[column])
        codes = (keys - higher * len(names[column])).astype(np.int32)
        columns[column], keys = pa.DictionaryArray.from_arrays(codes, names[column], safe=False), higher
    return columns


def _sorted(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A stable sort order, and the keys in it. Overwrites `keys`."""
    row_bits = len(keys).bit_length()
    if int(keys.max(initial=0)).bit_length() + row_bits > 64:
        order = np.argsort(keys, kind="stable")
        return order, keys[order]
    # Sorting values is several times as fast as sorting indices, so each key carries its row number.
    packed = keys.view(np.uint64)
    packed <<= np.uint64(row_bits)
    packed |= np.arange(len(keys), dtype=np.uint64)
    packed.sort()
    order = (packed & np.uint64(2**row_bits - 1)).view(np.int64)
    packed >>= np.uint64(row_bits)
    return order, keys


def _run_starts(*columns: np.ndarray) -> np.ndarray:
    is_start = np.zeros(len(columns[0]), bool)
    is_start[:1] = True
    for values in columns:
        is_start[1:] |= values[1:] != values[:-1]
    return np.flatnonzero(is_start)


def _settle_ties(order: np.ndarray, starts: np.ndarray, snippets: pa.Table) -> np.ndarray:
    """Sort each run of `order` by text and document, in place. Returns False where a text repeats."""
    lengths = np.diff(starts, append=len(order))
    tied = np.flatnonzero(np.repeat(lengths > 1, lengths))
    runs = np.searchsorted(starts, tied, side="right")
    rivals = snippets.take(order[tied]).append_column("run", pa.array(runs))
    ranking = pc.sort_indices(rivals, [(name, "ascending") for name in ("run", "text", "document")])
    order[tied] = order[tied][ranking.to_numpy()]
    texts = rivals["text"].take(ranking)
    is_fresh = np.ones(len(order), bool)
    is_fresh[tied[1:]] = (runs[1:] != runs[:-1]) | pc.not_equal(texts[1:], texts[:-1]).to_numpy()
    return is_fresh
