"""adjspark cluster: everything after counting."""

import argparse
from typing import Any

from adjspark.commands.options import add_settings, job_from
from adjspark.commands.summary import print_summary
from adjspark.settings import GROUPING, SPARK


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "cluster",
        help="group a run's adjectives again, without parsing",
        description="Make a new snapshot from a run folder's latest counts. The corpus is not needed.",
    )
    parser.add_argument("run", metavar="RUN", help="a run folder")
    add_settings(parser, GROUPING, SPARK)
    parser.set_defaults(handler=handle)


def handle(args: argparse.Namespace) -> None:
    print_summary(job_from(args).cluster(args.run), as_json=args.json)
