"""Each shard's own counts and examples, kept so that it is never parsed twice.

A deduction takes a shard's repeats off. It is stored and added up as a shard is, with negative counts.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

import pyarrow as pa

from adjspark.counts.columns import without_unused_names
from adjspark.counts.schemas import COUNTS, EXAMPLES, PARAGRAPHS, REPEATS, Tally
from adjspark.store.paths import StoragePath

SCHEMAS = {"counts": COUNTS, "examples": EXAMPLES, "paragraphs": PARAGRAPHS, "repeats": REPEATS}
OF_MENTIONS = ("mentions", "passages")  # these are Parquet


def deduction_key(shard_key: str, repeats_digest: str) -> str:
    return f"{shard_key}-{repeats_digest}"


def deductions_among(keys: Iterable[str]) -> dict[str, str]:
    """Their keys, by those of their shards."""
    return {key.partition("-")[0]: key for key in keys if "-" in key}


class ShardRecord(NamedTuple):
    statistics: dict[str, int]  # documents, and the sums of the tallies' statistics
    skipped: dict[str, int]  # records, by reason
    problems: list[str]
    size: int  # of its tables in memory, in bytes


@dataclass(frozen=True)
class StoredShards:
    place: StoragePath

    def keys(self) -> set[str]:
        """The shards that have been finished, from one listing."""
        return {name.removesuffix(".json") for name in self.place.names() if name.endswith(".json")}

    def whole(self, keys: Sequence[str]) -> set[str]:
        """Those of `keys` that are finished, and whose files have their sizes still."""
        found = self.place.sizes()
        finished = [key for key in keys if f"{key}.json" in found]
        return {
            key
            for key, record in zip(
                finished, self._each(StoragePath.read_json_if_whole, finished), strict=True
            )
            if record and record["files"].items() <= found.items()
        }

    def write_tallies(self, key: str, tallies: Iterable[Tally]) -> tuple[Counter[str], int]:
        """Returns the summed statistics, and the size of the tables."""
        statistics: Counter[str] = Counter()
        size = 0
        with self.writing(key, "counts") as write_counts, self.writing(key, "examples") as write_examples:
            for tally in tallies:
                for write, table in ((write_counts, tally.counts), (write_examples, tally.examples)):
                    table = without_unused_names(table)
                    write(table)
                    size += table.nbytes
                statistics.update(tally.statistics)
        return statistics, size

    @contextmanager
    def writing(self, key: str, name: str) -> Iterator[Callable[[pa.Table], None]]:
        options = pa.ipc.IpcWriteOptions(compression="zstd", use_threads=False)
        with (
            self.file(key, name).writing() as file,
            pa.ipc.new_stream(file, SCHEMAS[name], options=options) as stream,
        ):
            yield stream.write_table

    def finish(self, key: str, record: ShardRecord, *other_tables: str) -> None:
        names = (_file_name(key, name) for name in ("counts", "examples", *other_tables))
        files = {name: (self.place / name).size() for name in names}
        (self.place / f"{key}.json").write_json(record._asdict() | {"files": files})

    def records(self, keys: Sequence[str]) -> list[ShardRecord]:
        stored = self._each(StoragePath.read_json, keys)
        return [ShardRecord(*(record[name] for name in ShardRecord._fields)) for record in stored]

    def read(self, key: str, name: str) -> Iterator[pa.Table]:
        """One of its tables, in the pieces in which it was written."""
        with self.file(key, name).reading() as file:
            for batch in pa.ipc.open_stream(file):
                yield pa.Table.from_batches([batch])

    def remove_all_but(self, keys: set[str], looked_up: set[str]) -> int:
        """Of those only `looked_up`, the table of mentions stays. Returns how many finished shards went."""
        spared = {_file_name(key, name) for key in looked_up for name in (*OF_MENTIONS, "repeats")}
        doomed = [name for name in set(self.place.names()) - spared if name.partition(".")[0] not in keys]
        for name in doomed:
            (self.place / name).remove()
        return sum(name.endswith(".json") for name in doomed if not deductions_among([name]))

    def file(self, key: str, name: str) -> StoragePath:
        return self.place / _file_name(key, name)

    def _each(self, read: Callable[[StoragePath], Any], keys: Sequence[str]) -> list[Any]:
        with ThreadPoolExecutor(1 if self.place.is_local else 32) as pool:
            return list(pool.map(read, [self.place / f"{key}.json" for key in keys]))


def _file_name(key: str, name: str) -> str:
    return f"{key}.{name}.{'parquet' if name in OF_MENTIONS else 'arrows'}"
