"""A user's DataFrame as a corpus."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pyarrow as pa

from adjspark.corpus.log import DOCUMENTS, FILTERED_OUT, NO_TEXT, ReadLog
from adjspark.document import Document
from adjspark.errors import AdjsparkError
from adjspark.options import ReadOptions

if TYPE_CHECKING:
    from pyspark.sql import Column, DataFrame


def document_rows(frame: "DataFrame", options: ReadOptions, limit: int | None) -> "DataFrame":
    """The columns id, text and wanted. Text that `where` rejects never leaves the JVM."""
    from pyspark.sql import functions as F

    text = _column(frame, options.text_field or "text", "text_field")
    if (found := frame.select(text).dtypes[0][1]) != "string":
        raise AdjsparkError(f"The text column holds {found}, not strings. Choose another with text_field.")
    has_id = options.id_field is not None or "id" in map(str.lower, frame.columns)
    id = _column(frame, options.id_field or "id", "id_field").cast("string") if has_id else F.lit("")

    values = defaultdict(list)
    for field, value in options.where:
        values[field].append(value)
    wanted = F.lit(True)
    for field, allowed in values.items():
        wanted &= F.coalesce(_column(frame, field, "where").cast("string").isin(allowed), F.lit(False))

    rows = frame.select(id.alias("id"), F.when(wanted, text).alias("text"), wanted.alias("wanted"))
    return rows if limit is None else rows.where(F.col("text").rlike(r"\S")).limit(limit)


def documents_in(batches: Iterator[pa.RecordBatch], log: ReadLog) -> Iterator[Document]:
    for batch in batches:
        for id, text, wanted in zip(
            *(batch[name].to_pylist() for name in ("id", "text", "wanted")), strict=True
        ):
            outcome = FILTERED_OUT if not wanted else DOCUMENTS if text and not text.isspace() else NO_TEXT
            log.counts[outcome] += 1
            if outcome == DOCUMENTS:
                yield Document(id or "", text)


def _column(frame: "DataFrame", name: str, setting: str) -> "Column":
    from pyspark.errors import AnalysisException
    from pyspark.sql import functions as F

    column = F.col(f"`{name.replace('`', '``')}`" if name in frame.columns else name)
    try:
        _ = frame.select(column).schema
    except AnalysisException:
        raise AdjsparkError(
            f"The DataFrame has no column {name!r}. Set {setting} to one of: {', '.join(frame.columns)}."
        ) from None
    return column
