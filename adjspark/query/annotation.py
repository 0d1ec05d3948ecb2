"""`annotate`: a table of the mentions in new text, with the scales and valences that a run gives them."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa

from adjspark.document import Document
from adjspark.extraction.mentions import mention_columns, numbered
from adjspark.options import ExtractionOptions
from adjspark.query.valence import senses_and_valences
from adjspark.results.record import Results

if TYPE_CHECKING:
    from pandas import DataFrame

UNWRITABLE = re.compile("[\ud800-\udfff]")
SCHEMA = pa.schema(
    {
        **dict.fromkeys(("document", "adjective", "noun", "adjective_text", "noun_text"), pa.string()),
        "negated": pa.bool_(),
        "modifier": pa.string(),
        "start": pa.int64(),
        "end": pa.int64(),
        "scale": pa.string(),
        "valence": pa.float64(),
    }
)


def annotated_texts(results: Results, texts: Iterable[str]) -> "DataFrame":
    # Arrow refuses a lone surrogate. What replaces it is passed over in the same way, and moves nothing.
    documents = [Document(id, UNWRITABLE.sub("\ufeff", text)) for id, text, *_ in numbered(texts, "annotate")]
    table = annotated(results, documents, ExtractionOptions())
    return table.set_column(0, "document", table["document"].cast(pa.int64())).to_pandas()


def annotated(results: Results, documents: Sequence[Document], options: ExtractionOptions) -> pa.Table:
    results.check_grouped()
    numbers, found = mention_columns(documents, options.parser, options.model)
    senses, valences = senses_and_valences(
        results, found["adjective"], found["noun"], found["negated"], found["modifier"]
    )
    owners = np.array(numbers, np.int64)
    offsets = np.array([document.offset for document in documents], np.int64)[owners]
    columns = found | {
        "document": pa.array([document.id for document in documents], pa.string()).take(owners),
        "start": offsets + found["start"],
        "end": offsets + found["end"],
        "scale": [sense and sense[0].name for sense in senses],
        "valence": pa.array(valences, mask=np.isnan(valences)),
    }
    return pa.table(columns, schema=SCHEMA)
