"""Lasting ids: a group that was in an earlier snapshot keeps its number. The groups are already made."""

from collections.abc import Sequence
from contextlib import suppress

import pyarrow as pa

from adjspark.clustering.labels import matches
from adjspark.store.paths import StorageError
from adjspark.store.snapshots import Snapshot, SnapshotContents

REMEMBERED = 10  # snapshots


def keep_ids(contents: SnapshotContents, earlier: Sequence[Snapshot]) -> None:
    """A group takes its newest match's id, so a trial in between loses none; else one never used."""
    after, ids, highest = _homes(contents.tables["groups"]), dict[int, int](), 0
    for snapshot in reversed(earlier):
        with suppress(StorageError):  # a damaged snapshot must not stop the run that replaces it
            taken = set(ids.values())
            found = matches(_homes(snapshot.table("groups")), after)
            ids |= {now: was for now, was in found.items() if now not in ids and was not in taken}
            highest = max(highest, snapshot.facts["highest_id"])
    for number in after.values():
        if number not in ids:
            ids[number] = highest = highest + 1
    for part, table in contents.tables.items():
        for name in ("group", "also_fits"):
            column = pa.array([ids.get(number) for number in table[name].to_pylist()], table[name].type)
            table = table.set_column(table.schema.get_field_index(name), name, column)
        contents.tables[part] = table
    contents.facts["highest_id"] = highest


def _homes(table: pa.Table) -> dict[str, int]:
    return dict(zip(table["adjective"].to_pylist(), table["group"].to_pylist(), strict=True))
