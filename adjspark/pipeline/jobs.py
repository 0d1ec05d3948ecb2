"""`run`, `extract` and `cluster`. Each checks what it can before Spark starts, and repeats no work."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from adjspark.corpus.listing import Listing, list_shards
from adjspark.corpus.reading import check_readable
from adjspark.corpus.word_list import read_word_list
from adjspark.model.weights import load_weights
from adjspark.pipeline.counting import Assignment, assign, count_frame, count_shards
from adjspark.pipeline.identity import results_identity, totals_identity
from adjspark.pipeline.progress import Progress
from adjspark.pipeline.statistics import corpus_statistics
from adjspark.results.methods import METHODS
from adjspark.settings import COUNTING, Settings, SettingsError
from adjspark.spark.engine import Engine
from adjspark.store.folder import ClaimedFolder, RunFolder
from adjspark.store.paths import Location
from adjspark.store.snapshots import Snapshot
from adjspark.store.totals import Totals

if TYPE_CHECKING:
    from adjspark.spark import DataFrame, SparkSession

LEFT_OUT_NAMED = 100


@dataclass
class Outcome:
    folder: RunFolder
    totals: Totals
    sources: dict[str, Any]  # the inputs, and the files left out
    changed: bool = False
    shards_parsed: int = 0
    snapshot: Snapshot | None = None

    @property
    def statistics(self) -> dict[str, Any]:
        return self.totals.statistics | self.sources


@dataclass(frozen=True)
class Job:
    settings: Settings
    progress: Progress = Progress()
    spark: "SparkSession | None" = None

    def run(self, corpus: "Sequence[Location] | DataFrame", output: Location) -> Outcome:
        words = self._checked_grouping()
        with self._counted(corpus, output) as (outcome, claimed, engine):
            return self._grouped(outcome, words, claimed, engine)

    def extract(self, corpus: "Sequence[Location] | DataFrame", output: Location) -> Outcome:
        with self._counted(corpus, output) as (outcome, claimed, _):
            claimed.move_latest(totals=outcome.totals.identity, sources=outcome.sources)
            return outcome

    def cluster(self, output: Location) -> Outcome:
        words = self._checked_grouping()
        folder = RunFolder.open(output)
        with folder.claimed() as claimed, self._engine(self.spark) as engine:
            totals = folder.latest_totals()
            outcome = Outcome(folder, totals, folder.latest().sources)
            return self._grouped(outcome, words, claimed, engine)

    @contextmanager
    def _counted(
        self, corpus: "Sequence[Location] | DataFrame", output: Location
    ) -> Iterator[tuple[Outcome, ClaimedFolder, Engine]]:
        settings = self.settings
        settings.extraction.check()
        if isinstance(corpus, Sequence):
            inputs = [os.fspath(location) for location in corpus]
            listing = list_shards(inputs, settings.reading, run_folder=os.fspath(output))
            assignments, spark = assign(listing.shards, settings), self.spark
            sources = _sources(inputs, listing)
            missing = _unparsed(assignments, RunFolder.open_or_vacant(output))
            check_readable([assignment.shard for assignment in missing], settings.reading)
        else:
            spark, sources = corpus.sparkSession, _sources(["a DataFrame"], Listing([], []))

        folder = RunFolder.open_or_create(output)
        with folder.claimed() as claimed, self._engine(spark) as engine:
            if isinstance(corpus, Sequence):
                keys, missing = [assignment.key for assignment in assignments], _unparsed(assignments, folder)
                parsed = len(missing)
                if missing:
                    count_shards(missing, folder, settings, engine, self.progress)
            else:
                keys = count_frame(corpus, folder, settings, engine, self.progress)
                parsed = len(keys)
            totals = self._totalled(keys, folder, engine)
            changed = folder.latest().totals != totals.identity
            yield Outcome(folder, totals, sources, changed, parsed), claimed, engine

    def _totalled(self, keys: list[str], folder: RunFolder, engine: Engine) -> Totals:
        totals = folder.totals(totals_identity(keys))
        if totals.is_whole():
            return totals
        from adjspark.pipeline.totalling import write_totals

        records = folder.shards.records(keys)
        statistics = corpus_statistics(records)
        totals.remove()
        with self.progress.stage("Totalling"):
            parts = write_totals(keys, sum(record.size for record in records), folder.shards, totals, engine)
        totals.finish(
            parts=parts, shard_keys=keys, statistics=statistics, settings=self.settings.for_stage(COUNTING)
        )
        return totals

    def _grouped(
        self, outcome: Outcome, words: list[str] | None, claimed: ClaimedFolder, engine: Engine
    ) -> Outcome:
        identity = results_identity(outcome.totals.identity, self.settings, words)
        outcome.snapshot = outcome.folder.latest_snapshot()
        if outcome.snapshot is None or outcome.snapshot.manifest["identity"] != identity:
            if METHODS[self.settings.method].has_restarts:
                engine.get_ready()
            from adjspark.pipeline.publishing import publish

            outcome.snapshot = publish(
                claimed,
                outcome.totals,
                outcome.sources,
                identity,
                self.settings,
                words,
                engine,
                self.progress,
            )
            outcome.changed = True
        claimed.move_latest(
            totals=outcome.totals.identity, sources=outcome.sources, snapshot=outcome.snapshot.number
        )
        return outcome

    def _checked_grouping(self) -> list[str] | None:
        """Finds now what would otherwise fail after hours of parsing. Returns the words of `--adjectives`."""
        settings = self.settings
        words = read_word_list(settings.adjectives) if settings.adjectives else None
        if words and (settings.clusters or 0) > len(words):
            raise SettingsError(
                f"Cannot make {settings.clusters} clusters of {len(words)} words. Ask for fewer."
            )
        METHODS[settings.method].check_left_out(settings.without)
        load_weights(settings.weights)
        return words

    def _engine(self, spark: "SparkSession | None") -> Engine:
        return Engine(self.settings.master, dict(self.settings.spark), spark)


def _unparsed(assignments: list[Assignment], folder: RunFolder) -> list[Assignment]:
    stored = folder.shards.keys()
    return [assignment for assignment in assignments if assignment.key not in stored]


def _sources(inputs: list[str], listing: Listing) -> dict[str, Any]:
    return {
        "inputs": [location.partition("?")[0] if "://" in location else location for location in inputs],
        "left_out": [{"path": path, "reason": reason} for path, reason in listing.left_out[:LEFT_OUT_NAMED]],
        "files_left_out": len(listing.left_out),
    }
