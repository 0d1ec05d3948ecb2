"""adjspark run, extract and cluster: the commands that start Spark."""

import argparse
import logging
import sys
from typing import TYPE_CHECKING, Any

from adjspark.cli.arguments import add_settings, settings_from
from adjspark.cli.summary import print_summary
from adjspark.settings import COUNTING, GROUPING, SPARK

if TYPE_CHECKING:
    from adjspark.pipeline.jobs import Job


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
    run.set_defaults(handler=_run)
    extract.set_defaults(handler=_extract)
    cluster.set_defaults(handler=_cluster)


def _run(args: argparse.Namespace) -> None:
    print_summary(_job(args).run(args.inputs, args.output), as_json=args.json)


def _extract(args: argparse.Namespace) -> None:
    print_summary(_job(args).extract(args.inputs, args.output), as_json=args.json)


def _cluster(args: argparse.Namespace) -> None:
    print_summary(_job(args).cluster(args.run), as_json=args.json)


def _job(args: argparse.Namespace) -> "Job":
    settings = settings_from(args)  # first, so that a mistake is reported at once

    from adjspark.pipeline.jobs import Job
    from adjspark.pipeline.progress import Progress

    # py4j logs a traceback for what it also raises.
    logging.getLogger().addHandler(logging.NullHandler())
    return Job(settings, Progress(None if args.quiet else sys.stderr))
