"""Removing old snapshots, and whatever only they or a failed run needed."""

from typing import NamedTuple

from adjspark.errors import AdjsparkError
from adjspark.store.folder import RunFolder
from adjspark.store.paths import UNFINISHED


class Pruned(NamedTuple):
    snapshots_removed: list[int]
    snapshots_kept: list[int]
    totals_removed: int
    shards_removed: int
    snapshots_with_examples: list[int]  # kept, although the latest counts were made without examples


def prune(folder: RunFolder, *, keep: int) -> Pruned:
    """Keep the newest `keep` snapshots with totals and mentions, and the latest totals with their shards."""
    if keep < 1:
        raise AdjsparkError(f"Cannot keep {keep} snapshots. Keep at least 1, or delete the folder yourself.")
    with folder.claimed() as claimed:
        latest = folder.latest_totals()
        for current in filter(None, (latest, folder.latest_snapshot())):
            current.check_undamaged()  # or older results might be the only whole ones
        shard_keys = set(latest.shard_keys())
        numbers = folder.snapshot_numbers()
        kept = [folder.snapshot(number) for number in numbers[-keep:]]
        needed = {latest.identity, *(snapshot.manifest["totals"] for snapshot in kept)}
        claimed.confirm()

        for number in numbers[:-keep]:
            folder.snapshot(number).remove()
        for name in folder.all_snapshots.names():
            if name.isdecimal() and int(name) not in numbers[-keep:]:
                (folder.all_snapshots / name).remove()
        unneeded = [name for name in folder.all_totals.names() if name not in needed]
        for name in unneeded:
            folder.totals(name).remove()
        looked_up = {key for identity in needed for key in folder.totals(identity).shard_keys()}
        shards_removed = folder.shards.remove_all_but(shard_keys, looked_up)
        folder.staging.remove()
        for name in folder.place.names():
            if name.startswith(UNFINISHED):
                (folder.place / name).remove()

        with_examples = [snapshot.number for snapshot in kept if snapshot.settings["examples"]]
        lingering = [] if latest.settings["examples"] else with_examples
        return Pruned(numbers[:-keep], numbers[-keep:], len(unneeded), shards_removed, lingering)
