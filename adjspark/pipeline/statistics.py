"""What was read, over all shards, and whether it is worth going on."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice
from typing import Any

from adjspark.corpus.log import DOCUMENTS, FILTERED_OUT, MAX_PROBLEMS
from adjspark.errors import AdjsparkError
from adjspark.store.shards import ShardRecord

MOST_FOREIGN_SHARE = 0.5


def corpus_statistics(records: Sequence[ShardRecord], deductions: Sequence[ShardRecord]) -> dict[str, Any]:
    statistics = reading_statistics(records, deductions)
    _check_usable(statistics)
    return statistics


def reading_statistics(
    records: Sequence[ShardRecord], deductions: Sequence[ShardRecord] = ()
) -> dict[str, Any]:
    read: Counter[str] = Counter()
    skipped: Counter[str] = Counter()
    for record in (*records, *deductions):
        read.update(record.statistics)
        skipped.update(record.skipped)
    _check_documents(read, skipped)
    problems = list(islice(chain.from_iterable(record.problems for record in records), MAX_PROBLEMS))
    return {"shards": len(records), **read, "skipped": dict(sorted(skipped.items())), "problems": problems}


def _check_documents(read: Counter[str], skipped: Counter[str]) -> None:
    if not read[DOCUMENTS]:
        reasons = ", ".join(f"{count:,} {reason.replace('_', ' ')}" for reason, count in skipped.items())
        remedy = "Check --where." if skipped[FILTERED_OUT] else "Check the input and --text-field."
        raise AdjsparkError(
            f"The input has no documents{f' (records skipped: {reasons})' * bool(reasons)}. {remedy}"
        )


def _check_usable(read: dict[str, Any]) -> None:
    if read["foreign_words"] > MOST_FOREIGN_SHARE * read["words"]:
        raise AdjsparkError(
            f"{read['foreign_words'] / read['words']:.0%} of the input's words are not English. "
            "adjspark reads only English: select that part, for example with --where, or check --encoding."
        )
    if not read["pairs"]:
        raise AdjsparkError(
            f"Found no adjective-noun pairs in {read['words']:,} words of {read[DOCUMENTS]:,} documents. "
            "Check that --text-field names running English text, or give more of it."
        )
