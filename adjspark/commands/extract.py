"""adjspark extract: counting only."""

import argparse
from typing import Any

from adjspark.commands.options import add_corpus_arguments, add_settings, job_from
from adjspark.commands.summary import print_summary
from adjspark.settings import COUNTING, SPARK


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "extract", help="only count a corpus", description="Count a corpus, for `adjspark cluster` to group."
    )
    add_corpus_arguments(parser)
    add_settings(parser, COUNTING, SPARK)
    parser.set_defaults(handler=handle)


def handle(args: argparse.Namespace) -> None:
    print_summary(job_from(args).extract(args.inputs, args.output), as_json=args.json)
