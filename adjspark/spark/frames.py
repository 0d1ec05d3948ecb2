"""A user's DataFrame as a corpus. Its rows are picked from as a file's records are."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

import pyarrow as pa

from adjspark.corpus.fields import Fields
from adjspark.corpus.log import DOCUMENTS, ReadLog
from adjspark.document import Document
from adjspark.errors import AdjsparkError
from adjspark.options import ReadOptions

if TYPE_CHECKING:
    from pyspark.sql import DataFrame


def document_rows(frame: "DataFrame", options: ReadOptions) -> "DataFrame":
    """Only the columns that hold the fields. A limit is on the whole frame, so it takes one partition."""
    fields = Fields(options)
    for name, option in fields.required.items():
        found = _type_of(frame, name, option[2:].replace("-", "_"))
        if name in fields.texts and "*" not in name and not re.fullmatch("(array<)*string>*", found):
            raise AdjsparkError(
                f"The text column holds {found}, not strings. Choose another with text_field."
            )
    outermost = {
        part.lower() for name in (*fields.required, fields.id) for part in (name, name.split(".")[0])
    }
    rows = frame.select([_quoted(name) for name in frame.columns if {name.lower(), "*"} & outermost])
    return rows if options.limit is None else rows.coalesce(1)


def documents_in(batches: Iterator[pa.RecordBatch], options: ReadOptions, log: ReadLog) -> Iterator[Document]:
    def documents() -> Iterator[Document]:
        fields = Fields(options)
        for record in (record for batch in batches for record in batch.to_pylist()):
            for outcome in fields.documents(record, 0, ""):
                log.counts[DOCUMENTS if isinstance(outcome, Document) else outcome.reason] += 1
                if isinstance(outcome, Document):
                    yield outcome

    return islice(documents(), options.limit)


def _type_of(frame: "DataFrame", name: str, setting: str) -> str:
    """Of what the name reaches before any `*`."""
    from pyspark.errors import AnalysisException

    try:
        return frame.select(_quoted(name) if name in frame.columns else name.split(".*")[0]).dtypes[0][1]
    except AnalysisException:
        raise AdjsparkError(
            f"The DataFrame has no column {name!r}. Set {setting} to one of: {', '.join(frame.columns)}."
        ) from None


def _quoted(name: str) -> str:
    return f"`{name.replace('`', '``')}`"
