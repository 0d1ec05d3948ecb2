"""adjspark export: the groups as CSV, JSON or Parquet, or the scales as an intensity lexicon."""

import argparse
import json
import sys
from typing import Any

from adjspark.commands.looking import add_look_up, opened
from adjspark.corpus.shards import printable
from adjspark.errors import AdjsparkError


def add_parser(subparsers: Any) -> None:
    parser = add_look_up(
        subparsers, "export", "write the results as CSV, JSON, Parquet or an intensity lexicon"
    )
    parser.add_argument("-o", "--output", metavar="FILE", help="a path or URL (default: standard output)")
    parser.add_argument(
        "--format",
        choices=["csv", "json", "parquet", "lexicon"],
        help="by default, what FILE ends in: .csv, .json, .parquet, or .tsv for the lexicon",
    )
    parser.set_defaults(handler=handle)


def handle(args: argparse.Namespace) -> None:
    from adjspark.report.exports import exported

    run = opened(args.run)
    if args.output:
        path = run.export(args.output, args.format)
        print(json.dumps({"file": path}) if args.json else printable(f"Wrote {path}"))
        return
    chosen = args.format or ("json" if args.json else "csv")
    if chosen == "parquet" or (args.json and chosen != "json"):
        raise AdjsparkError(f"Give a file to write the {chosen} export to, with -o.")
    sys.stdout.buffer.write(exported(run, chosen))
