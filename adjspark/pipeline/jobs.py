"""`run`, `extract` and `cluster`. Each checks what it can before Spark starts, and repeats no work."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from adjspark.corpus.listing import Listing, list_shards
from adjspark.corpus.reading import check_few_values, check_readable
from adjspark.corpus.scale_list import Corrections, read_corrections
from adjspark.corpus.word_list import read_word_list
from adjspark.escaping import without_secrets
from adjspark.model.weights import load_weights
from adjspark.pipeline.counting import Counting, assign
from adjspark.pipeline.identity import results_identity, totals_identity
from adjspark.pipeline.progress import Progress
from adjspark.pipeline.statistics import corpus_statistics
from adjspark.pipeline.workers import Assignment
from adjspark.results.methods import METHODS
from adjspark.settings import COUNTING, Settings, SettingsError
from adjspark.spark.engine import Engine
from adjspark.store.folder import ClaimedFolder, RunFolder
from adjspark.store.inputs import described
from adjspark.store.paths import Location, StoragePath
from adjspark.store.shards import deductions_among
from adjspark.store.snapshots import Snapshot
from adjspark.store.staging import emptied_afterwards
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
    redone: list[str] = field(default_factory=list)  # what was damaged, by its path in the run folder

    @property
    def statistics(self) -> dict[str, Any]:
        return self.totals.statistics | self.sources

    def note_redone(self, places: Sequence[StoragePath]) -> None:
        self.redone += [place.url.removeprefix(f"{self.folder.place}/") for place in places]
        self.changed |= bool(places)


@dataclass(frozen=True)
class Job:
    settings: Settings
    progress: Progress = Progress()
    spark: "SparkSession | None" = None
    config: Location | None = None  # the file that the settings came from

    def run(self, corpus: "Sequence[Location] | DataFrame", output: Location) -> Outcome:
        words, corrections = self._checked_grouping()
        with self.engine(corpus) as engine, self._counted(corpus, output, engine) as (outcome, claimed):
            return self._grouped(outcome, words, corrections, claimed, engine)

    def extract(self, corpus: "Sequence[Location] | DataFrame", output: Location) -> Outcome:
        with self.engine(corpus) as engine, self._counted(corpus, output, engine) as (outcome, claimed):
            claimed.move_latest(totals=outcome.totals.identity, sources=outcome.sources, read=self._read())
            return outcome

    def cluster(self, output: Location) -> Outcome:
        words, corrections = self._checked_grouping()
        folder = RunFolder.open(output)
        with self.engine() as engine, folder.claimed() as claimed:
            outcome = Outcome(folder, folder.latest_totals(), folder.latest().sources)
            outcome.totals.check_undamaged()
            outcome.note_redone(claimed.mend())
            return self._grouped(outcome, words, corrections, claimed, engine)

    @contextmanager
    def _counted(
        self, corpus: "Sequence[Location] | DataFrame", output: Location, engine: Engine
    ) -> Iterator[tuple[Outcome, ClaimedFolder]]:
        settings = self.settings
        settings.extraction.check()
        if isinstance(corpus, Sequence):
            inputs = [os.fspath(location) for location in corpus]
            listing = list_shards(inputs, settings.reading, run_folder=os.fspath(output))
            assignments, sources = assign(listing.shards, settings), sources_of(inputs, listing)
            stored = RunFolder.open_or_vacant(output).shards.keys()
            new = [each.shard for each in assignments if each.shard and each.key not in stored]
            check_readable(new, settings.reading)
            check_few_values(new, replace(settings.reading, limit=settings.limit))
            pieces = (piece for shard in listing.shards for piece in shard.pieces)
            files = {without_secrets(piece.path): piece.file_size for piece in pieces}
        else:
            sources, files = sources_of(["a DataFrame"], Listing([], [])), _files_of(corpus)

        folder = RunFolder.open_or_create(output)
        counting = Counting(folder, settings, engine, self.progress)
        with folder.claimed() as claimed:
            damaged = claimed.mend()
            claimed.upgrade()
            with emptied_afterwards(folder.staging):
                if isinstance(corpus, Sequence):
                    whole = folder.shards.whole([assignment.key for assignment in assignments])
                    if parsed := [assignment for assignment in assignments if assignment.key not in whole]:
                        damaged += folder.damaged_shards(assignment.key for assignment in parsed)
                        counting.count_shards(parsed)
                else:
                    parsed = assignments = counting.count_frame(corpus)
                totals = folder.totals(totals_identity([assignment.key for assignment in assignments]))
                is_new = folder.latest().totals != totals.identity
                deductions = list(deductions_among(totals.shard_keys()).values())
                lost = sorted(set(deductions) - folder.shards.whole(deductions))
                if (lacking := totals.damaged()) or lost:
                    damaged += [] if is_new else lacking + folder.damaged_shards(lost)
                    self._total(assignments, files, totals, counting)
            outcome = Outcome(folder, totals, sources, is_new, len(parsed))
            outcome.note_redone(damaged)
            yield outcome, claimed

    def _total(
        self, assignments: list[Assignment], files: dict[str, int], totals: Totals, counting: Counting
    ) -> None:
        from adjspark.pipeline.totalling import write_totals

        shards = counting.folder.shards
        records = shards.records([assignment.key for assignment in assignments])
        counting.check_values(assignments)
        keys = counting.deduct_repeats(
            assignments, sum(each.statistics.get("paragraphs", 0) for each in records)
        )
        statistics = corpus_statistics(records, shards.records(keys[len(records) :]))
        if not totals.has_manifest():  # otherwise readers keep what is whole, while each part is replaced
            totals.remove()
        size = sum(each.size for each in records)  # not of deductions, which depend on the folder's past
        with self.progress.stage("Totalling"):
            parts = write_totals(keys, size, shards, totals, counting.engine)
        settings = self.settings.for_stage(COUNTING)
        totals.finish(
            parts=parts, shard_keys=keys, input_files=files, statistics=statistics, settings=settings
        )

    def _grouped(
        self,
        outcome: Outcome,
        words: list[str] | None,
        corrections: Corrections | None,
        claimed: ClaimedFolder,
        engine: Engine,
    ) -> Outcome:
        identity = results_identity(outcome.totals.identity, self.settings, words, corrections)
        read = self._read()
        snapshot = outcome.folder.latest_snapshot() if outcome.folder.latest().identity == identity else None
        damaged = snapshot.damaged() if snapshot else []
        if snapshot is None or damaged:
            if METHODS[self.settings.method].has_restarts:
                engine.get_ready()
            from adjspark.pipeline.publishing import publish

            description = {"identity": identity, "read": read, "statistics": outcome.statistics}
            snapshot = publish(
                claimed, outcome.totals, description, self.settings, words, corrections, engine, self.progress
            )
            outcome.changed = True
        outcome.snapshot = snapshot
        outcome.note_redone(damaged)
        claimed.move_latest(
            totals=outcome.totals.identity,
            snapshot=snapshot.number,
            identity=identity,
            sources=outcome.sources,
            read=read,
        )
        return outcome

    def _checked_grouping(self) -> tuple[list[str] | None, Corrections | None]:
        """Finds now what would otherwise fail after hours of parsing. Returns the user's words and scales."""
        settings = self.settings
        words = read_word_list(settings.adjectives) if settings.adjectives else None
        if words and (settings.clusters or 0) > len(words):
            raise SettingsError(
                f"Cannot make {settings.clusters} clusters of {len(words)} words. Ask for fewer."
            )
        METHODS[settings.method].check_left_out(settings.without)
        load_weights(settings.weights)
        return words, read_corrections(settings.corrections) if settings.corrections else None

    def _read(self) -> dict[str, int]:
        settings = self.settings
        return described([self.config, settings.adjectives, settings.weights, settings.corrections])

    def engine(self, corpus: "Sequence[Location] | DataFrame" = ()) -> Engine:
        spark = self.spark if isinstance(corpus, Sequence) else corpus.sparkSession
        return Engine(self.settings.master, dict(self.settings.spark), spark)


def _files_of(frame: "DataFrame") -> dict[str, int]:
    with suppress(Exception):  # serverless platforms refuse to say
        return described(map(unquote, frame.inputFiles()))
    return {}


def sources_of(inputs: list[str], listing: Listing) -> dict[str, Any]:
    return {
        "inputs": list(map(without_secrets, inputs)),
        "left_out": [{"path": path, "reason": reason} for path, reason in listing.left_out[:LEFT_OUT_NAMED]],
        "files_left_out": len(listing.left_out),
    }
