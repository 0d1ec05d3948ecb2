"""The three jobs, from Python. Settings are keywords, named as in the settings file."""

import os
from typing import TYPE_CHECKING, Any

from adjspark.api.run import Run
from adjspark.pipeline.jobs import Job
from adjspark.settings import Settings
from adjspark.store.paths import Location

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from adjspark.spark import DataFrame, SparkSession

    Corpus = Location | Iterable[Location] | DataFrame


def find_scales(
    corpus: "Corpus",
    output: Location,
    *,
    spark: "SparkSession | None" = None,
    config: Location | None = None,
    **settings: Any,
) -> Run:
    """Everything, as `adjspark run` does it. The corpus is one or more paths, globs or URLs, or a DataFrame.

    A session that is given, or already active, is used as it is and never stopped.
    """
    outcome = Job(Settings.of(config, **settings), spark=spark, config=config).run(_listed(corpus), output)
    return Run(outcome.folder, outcome.snapshot)


def extract(
    corpus: "Corpus",
    output: Location,
    *,
    spark: "SparkSession | None" = None,
    config: Location | None = None,
    **settings: Any,
) -> Run:
    """Counting only. The result has counts, and no groups."""
    outcome = Job(Settings.of(config, **settings), spark=spark, config=config).extract(
        _listed(corpus), output
    )
    return Run(outcome.folder, None)


def cluster(
    output: Location, *, spark: "SparkSession | None" = None, config: Location | None = None, **settings: Any
) -> Run:
    """Everything after counting, from the run folder's latest counts."""
    outcome = Job(Settings.of(config, **settings), spark=spark, config=config).cluster(output)
    return Run(outcome.folder, outcome.snapshot)


def _listed(corpus: Any) -> "Sequence[Location] | DataFrame":
    if isinstance(corpus, str | os.PathLike):
        return [corpus]
    return corpus if hasattr(corpus, "sparkSession") else list(corpus)
