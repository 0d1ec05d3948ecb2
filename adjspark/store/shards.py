"""Each shard's own counts and examples, kept so that it is never parsed twice."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import pyarrow as pa

from adjspark.counts.columns import without_unused_names
from adjspark.counts.schemas import COUNTS, EXAMPLES, Tally
from adjspark.store.paths import StoragePath

FILES_PER_SHARD = 3  # counts, examples and record


class ShardRecord(NamedTuple):
    statistics: dict[str, int]  # documents, and the sums of the tallies' statistics
    skipped: dict[str, int]  # records, by reason
    problems: list[str]
    size: int  # of its tables in memory, in bytes


@dataclass(frozen=True)
class StoredShards:
    place: StoragePath

    def keys(self) -> set[str]:
        """The shards that are finished, and have lost no file since."""
        files = Counter(name.partition(".")[0] for name in self.place.names())
        return {key for key, count in files.items() if key and count == FILES_PER_SHARD}

    def write_tallies(self, key: str, tallies: Iterable[Tally]) -> tuple[Counter[str], int]:
        """Returns the summed statistics, and the size of the tables."""
        statistics: Counter[str] = Counter()
        size = 0
        with (
            self._table(key, "counts").writing() as counts_file,
            self._table(key, "examples").writing() as examples_file,
            pa.ipc.new_stream(counts_file, COUNTS, options=_compressed()) as counts,
            pa.ipc.new_stream(examples_file, EXAMPLES, options=_compressed()) as examples,
        ):
            for tally in tallies:
                for stream, table in ((counts, tally.counts), (examples, tally.examples)):
                    table = without_unused_names(table)
                    stream.write_table(table)
                    size += table.nbytes
                statistics.update(tally.statistics)
        return statistics, size

    def finish(self, key: str, record: ShardRecord) -> None:
        (self.place / f"{key}.json").write_json(record._asdict())

    def records(self, keys: Sequence[str]) -> list[ShardRecord]:
        with ThreadPoolExecutor(1 if self.place.is_local else 32) as pool:
            return list(pool.map(lambda key: ShardRecord(**(self.place / f"{key}.json").read_json()), keys))

    def read(self, key: str, name: str) -> Iterator[pa.Table]:
        """The shard's "counts" or "examples", a tally at a time."""
        with self._table(key, name).reading() as file:
            for batch in pa.ipc.open_stream(file):
                yield pa.Table.from_batches([batch])

    def remove_all_but(self, keys: set[str]) -> int:
        """Returns how many finished shards went."""
        doomed = [name for name in self.place.names() if name.partition(".")[0] not in keys]
        for name in doomed:
            (self.place / name).remove()
        return sum(name.endswith(".json") for name in doomed)

    def _table(self, key: str, name: str) -> StoragePath:
        return self.place / f"{key}.{name}.arrows"


def _compressed() -> pa.ipc.IpcWriteOptions:
    return pa.ipc.IpcWriteOptions(compression="zstd", use_threads=False)
