"""The groups as a table, as JSON, or as an intensity lexicon."""

import io
import json
import os
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

import pyarrow as pa
import pyarrow.parquet as pq

from adjspark.errors import AdjsparkError
from adjspark.escaping import delimited
from adjspark.query.examples import examples_of
from adjspark.results.groups import Group
from adjspark.results.record import Results
from adjspark.store.output import save

if TYPE_CHECKING:
    from pandas import DataFrame

BY_ENDING = {".csv": "csv", ".json": "json", ".parquet": "parquet", ".tsv": "lexicon"}
TABLE = pa.schema(
    {
        "group": pa.int64(),
        "adjective": pa.string(),
        "is_scale": pa.bool_(),
        "pole": pa.int64(),
        "rank": pa.int64(),
        "strength": pa.float64(),
        "intensity": pa.float64(),
        "frequency": pa.int64(),
        "confidence": pa.float64(),
        "gradability": pa.float64(),
        "also_fits": pa.int64(),
        "cohesion": pa.float64(),
        "support": pa.float64(),
        "nouns": pa.string(),
        "example": pa.string(),
        "document": pa.string(),
        "name": pa.string(),
        "valence": pa.float64(),
        "share": pa.float64(),
    }
)
LEXICON = [
    "adjective",
    "intensity",
    "scale",
    "pole",
    "rank",
    "strength",
    "confidence",
    "frequency",
    "name",
    "valence",
]


def export(results: Results, path: str | os.PathLike[str], format: str | None = None) -> str:
    ending = PurePath(path).suffix.lower()
    if not (format := format or BY_ENDING.get(ending)):
        raise AdjsparkError(
            f"Cannot tell the format of {path}. End it in {', '.join(BY_ENDING)}, or give --format."
        )
    return save(path, exported(results, format, is_csv=ending == ".csv"), results.inputs)


def exported(results: Results, format: str, *, is_csv: bool = False) -> bytes:
    """A lexicon has tabs between its columns, unless it is to be a CSV file."""
    match format:
        case "csv":
            return _delimited(TABLE.names, _rows(results), is_csv=True)
        case "lexicon":
            rows = (
                row | {"scale": group.id if group.is_scale else None}
                for group in _in_lexicon(results)
                for row in _members(group)
            )
            return _delimited(LEXICON, rows, is_csv=is_csv)
        case "json":
            return json.dumps(_document(results), indent=1).encode() + b"\n"
        case "parquet":
            file = io.BytesIO()
            pq.write_table(table(results), file, compression="zstd")
            return file.getvalue()
    raise AdjsparkError(
        f"There is no export format {format!r}. Choose from: {', '.join(BY_ENDING.values())}."
    )


def table(results: Results) -> pa.Table:
    """A row for each grouped adjective: the best groups first, and a scale from left to right."""
    return pa.Table.from_pylist(list(_rows(results)), TABLE)


def dataframe(results: Results) -> "DataFrame":
    import pandas

    return table(results).to_pandas(types_mapper={pa.int64(): pandas.Int64Dtype()}.get)


def _in_lexicon(results: Results) -> list[Group]:
    """The scales. Words that a user chose all get a row, as do those of a run that found no scale."""
    is_chosen = results.settings.get("adjectives") or results.settings.get("noun")
    return results.groups if is_chosen or not results.scales else results.scales


def _members(group: Group) -> list[dict[str, Any]]:
    intensity = group.intensities
    shared = {
        "group": group.id,
        "name": group.name,
        "is_scale": group.is_scale,
        "cohesion": group.cohesion,
        "support": group.support,
    }
    return [
        vars(member) | shared | {"intensity": intensity.get(member.adjective), "nouns": " ".join(group.nouns)}
        for member in sorted(group.members, key=lambda member: intensity.get(member.adjective, 0))
    ]


def _rows(results: Results) -> Iterator[dict[str, Any]]:
    examples = examples_of(results.totals, (word for group in results.groups for word in group.adjectives))
    for group in results.groups:
        for row in _members(group):
            example = next(iter(examples.get(row["adjective"], ())), None)
            yield row | {"example": example and example.text, "document": example and example.document}


def group_document(group: Group) -> dict[str, Any]:
    intensity = group.intensities
    members = {
        part: [asdict(m) | {"intensity": intensity.get(m.adjective)} for m in getattr(group, part)]
        for part in ("members", "second_senses")
    }
    return vars(group) | {"text": str(group), "adjectives": group.adjectives, "poles": group.poles} | members


def _document(results: Results) -> dict[str, Any]:
    return {
        "snapshot": results.snapshot and results.snapshot.number,
        "settings": results.settings,
        "statistics": results.statistics,
        "groups": list(map(group_document, results.groups)),
    }


def _delimited(columns: list[str], rows: Iterable[dict[str, Any]], *, is_csv: bool) -> bytes:
    return delimited([columns, *([row[name] for name in columns] for row in rows)], is_csv=is_csv)
