"""adjspark run: everything, from a corpus to its scales."""

import argparse
from typing import Any

from adjspark.commands.options import add_corpus_arguments, add_settings, job_from
from adjspark.commands.summary import print_summary
from adjspark.settings import COUNTING, GROUPING, SPARK


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "run",
        help="find a corpus's adjective scales",
        description="Count a corpus and find its scales. A later run parses only what is new.",
    )
    add_corpus_arguments(parser)
    add_settings(parser, COUNTING, GROUPING, SPARK)
    parser.set_defaults(handler=handle)


def handle(args: argparse.Namespace) -> None:
    print_summary(job_from(args).run(args.inputs, args.output), as_json=args.json)
