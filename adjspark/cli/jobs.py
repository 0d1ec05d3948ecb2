"""adjspark run, extract, cluster and annotate: the commands that start Spark."""

import argparse
import logging
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from adjspark.cli.arguments import RUN_HELP, add_settings, opened, settings_from
from adjspark.cli.output import answer
from adjspark.cli.summary import print_summary, what_was_skipped
from adjspark.errors import AdjsparkError
from adjspark.settings import COUNTING, GROUPING, SPARK
from adjspark.spark.interrupts import interrupt_kept

if TYPE_CHECKING:
    from adjspark.pipeline.jobs import Job, Outcome

Result = TypeVar("Result")

ANNOTATING = "text_field id_field columns encoding format where limit max_bad_share parser model master spark"


def add_parser(subparsers: Any) -> None:
    run = subparsers.add_parser(
        "run",
        help="find a corpus's adjective scales",
        description="Count a corpus and find its scales. A later run parses only what is new.",
    )
    extract = subparsers.add_parser(
        "extract", help="only count a corpus", description="Count a corpus, for `adjspark cluster` to group."
    )
    cluster = subparsers.add_parser(
        "cluster",
        help="group a run's adjectives again, without parsing",
        description="Make a new snapshot from a run folder's latest counts. The corpus is not needed.",
    )
    for add in (run.add_argument, extract.add_argument):
        add("inputs", nargs="+", metavar="INPUT", help="a file, folder, glob or URL")
        add("-o", "--output", required=True, metavar="RUN", help="the run folder: a path or URL")
    cluster.add_argument("run", metavar="RUN", help="a run folder")
    add_settings(run, COUNTING, GROUPING, SPARK)
    add_settings(extract, COUNTING, SPARK)
    add_settings(cluster, GROUPING, SPARK)
    run.set_defaults(handler=lambda args: _do(args, lambda job: job.run(args.inputs, args.output)))
    extract.set_defaults(handler=lambda args: _do(args, lambda job: job.extract(args.inputs, args.output)))
    cluster.set_defaults(handler=lambda args: _do(args, lambda job: job.cluster(args.run)))

    annotate = subparsers.add_parser(
        "annotate",
        help="score new text with a run's scales",
        description="Write Parquet with a row for each mention of an adjective: its noun, scale and valence.",
    )
    annotate.add_argument("run", metavar="RUN", help=RUN_HELP)
    annotate.add_argument("inputs", nargs="+", metavar="INPUT", help="a file, folder, glob or URL")
    annotate.add_argument("-o", "--output", required=True, metavar="OUT", help="a folder: a path or URL")
    add_settings(annotate, COUNTING, SPARK, only=ANNOTATING.split())
    annotate.set_defaults(handler=_annotate)


def _annotate(args: argparse.Namespace) -> None:
    from adjspark.pipeline.annotating import annotate

    summary = _done(args, lambda job: annotate(job, opened(args.run).results, args.inputs, args.output))
    wrote = "Wrote {mentions:,} mentions from {documents:,} documents to {output}".format(**summary)
    answer(summary, lambda _: [wrote, *what_was_skipped(summary)], as_json=args.json)


def _do(args: argparse.Namespace, work: "Callable[[Job], Outcome]") -> None:
    print_summary(_done(args, work), as_json=args.json)


def _done(args: argparse.Namespace, work: "Callable[[Job], Result]") -> Result:
    settings = settings_from(args)  # first, so that a mistake is reported at once
    # py4j logs a traceback for what it also raises.
    logging.getLogger().addHandler(logging.NullHandler())
    with interrupt_kept():
        from adjspark.pipeline.jobs import Job
        from adjspark.pipeline.progress import Progress

        try:
            return work(Job(settings, Progress(None if args.quiet else sys.stderr), config=args.config))
        except BrokenPipeError as error:  # `main` would take it for the end of `head`, and so for success
            raise AdjsparkError("A connection broke. Run again: finished shards are kept.") from error
