"""Every kind of evidence has the same shape: an adjective, what it was seen with, and how often."""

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
PARAGRAPHS = pa.schema([("fingerprint", pa.int64()), ("variant", pa.int64()), ("id_hash", pa.int64())])
NO_FINGERPRINT = 0
REPEATS = pa.schema([("row", pa.int64())])  # of a shard's paragraphs, in ascending order


class Tally(NamedTuple):
    """The evidence of a stretch of text. Tallies add up: one key may stand in several."""

    counts: pa.Table
    examples: pa.Table
    statistics: dict[str, int]
