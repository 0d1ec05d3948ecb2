"""Every kind of evidence has the same shape: an adjective, what it was seen with, and how often."""

from collections.abc import Sequence
from typing import NamedTuple

import pyarrow as pa

NAME = pa.dictionary(pa.int32(), pa.string())

COUNTS = pa.schema([("kind", NAME), ("adjective", NAME), ("item", NAME), ("count", pa.int64())])

# The priority is a hash of the snippet, so the lowest are the same however the corpus is sharded.
EXAMPLES = pa.schema(
    [
        ("kind", NAME),
        ("adjective", NAME),
        ("item", NAME),
        ("priority", pa.int64()),
        ("document", pa.string()),
        ("text", pa.string()),
    ]
)

# The two small tables that sum up the counts.
ADJECTIVES = pa.schema(
    [
        ("adjective", NAME),
        ("frequency", pa.int64()),  # all its uses
        ("participle", pa.int64()),  # those of them as a verb form before a noun
        ("pairs", pa.int64()),  # the times that it premodifies a noun
        ("rows", pa.int64()),  # its rows in the counts
    ]
)
NOUNS = pa.schema([("noun", NAME), ("frequency", pa.int64())])  # the times that any adjective premodifies it

# Hashes of each paragraph that a shard's counts include. A short one may have nothing to be known by.
PARAGRAPHS = pa.schema(dict.fromkeys(("fingerprint", "variant", "rank", "id_hash"), pa.int64()))
NO_FINGERPRINT = 0
REPEATS = pa.schema([("row", pa.int64())])  # of a shard's paragraphs, in ascending order

# Each use of an adjective, in the order of a shard's text. A word that is lacking is "".
MENTIONS = pa.schema(
    [
        ("adjective", NAME),
        ("noun", NAME),
        ("compound1", NAME),  # the word just before the noun, which may make a compound with it
        ("compound2", NAME),  # the word before that
        ("modifier", NAME),
        ("negated", pa.int8()),
        ("degree", pa.int8()),  # 1 for a comparative, and 2 for a superlative
        ("document", pa.int64()),  # numbered within the shard
        ("priority", pa.int64()),  # a hash of the document's id, by which examples are drawn
        ("paragraph", pa.int64()),  # a row of PARAGRAPHS
        ("passage", pa.int64()),  # a row of PASSAGES
        ("start", pa.int32()),  # of the adjective in its passage, in characters
        ("length", pa.int32()),
    ]
)
BY = "by:"  # begins the name of a further column for each --by field
PASSAGES = pa.schema([("document", NAME), ("text", pa.string())])  # masked text round the mentions


def mentions_schema(fields: Sequence[str]) -> pa.Schema:
    return pa.schema([*MENTIONS, *((BY + field, NAME) for field in fields)])


class Tally(NamedTuple):
    """The evidence of a stretch of text. Tallies add up: one key may stand in several."""

    counts: pa.Table
    examples: pa.Table
    statistics: dict[str, int]
