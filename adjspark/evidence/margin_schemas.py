"""The two small tables that sum up the counts."""

import pyarrow as pa

from adjspark.evidence.schemas import NAME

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
