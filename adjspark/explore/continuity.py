"""Recognising a group in another set of results, so that it keeps its id. The groups are already made."""

from collections import Counter
from collections.abc import Mapping, Sequence

import pyarrow as pa

from adjspark.store.snapshots import Results, Snapshot

REMEMBERED = 10  # snapshots
LEAST_OVERLAP = 0.5  # Dice's coefficient, among the adjectives that both sides grouped


def matches(before: Mapping[str, int], after: Mapping[str, int]) -> dict[int, int]:
    """From each adjective's group on either side: later groups to earlier ones, one to one."""
    common = before.keys() & after.keys()
    old, new = (Counter(side[word] for word in common) for side in (before, after))
    old_size, new_size = Counter(before.values()), Counter(after.values())
    candidates = [
        (-2 * shared / (old[was] + new[now]), -shared, was, now)
        for (was, now), shared in Counter((before[word], after[word]) for word in common).items()
        if shared > 1 or old_size[was] == new_size[now] == 1  # one word in common does not make one scale
    ]
    found: dict[int, int] = {}
    claimed = set()
    for overlap, _, was, now in sorted(candidates):
        if -overlap >= LEAST_OVERLAP and now not in found and was not in claimed:
            found[now] = was
            claimed.add(was)
    return found


def keep_ids(results: Results, earlier: Sequence[Snapshot]) -> None:
    """A group takes its newest match's id, so a trial in between loses none; else one never used."""
    table = results.tables["groups"]
    after, ids = _homes(table), dict[int, int]()
    for snapshot in reversed(earlier):
        taken = set(ids.values())
        found = matches(_homes(snapshot.table("groups")), after)
        ids |= {now: was for now, was in found.items() if now not in ids and was not in taken}
    highest = earlier[-1].facts["highest_id"] if earlier else 0
    for number in after.values():
        if number not in ids:
            ids[number] = highest = highest + 1
    for name in ("group", "also_fits"):
        column = pa.array([ids.get(number) for number in table[name].to_pylist()], table[name].type)
        table = table.set_column(table.schema.get_field_index(name), name, column)
    results.tables["groups"], results.facts["highest_id"] = table, highest


def _homes(table: pa.Table) -> dict[str, int]:
    return dict(zip(table["adjective"].to_pylist(), table["group"].to_pylist(), strict=True))
