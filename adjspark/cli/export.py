"""adjspark export and report: the results as files."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from adjspark.cli.arguments import add_look_up, opened
from adjspark.errors import AdjsparkError
from adjspark.escaping import printable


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
    parser.set_defaults(handler=_export)

    parser = add_look_up(subparsers, "report", "say where the HTML report is, or write a copy of it")
    parser.add_argument("-o", "--output", metavar="FILE", help="a path or URL to write it to")
    parser.add_argument("--open", action="store_true", help="open it in the browser")
    parser.set_defaults(handler=_report)


def _export(args: argparse.Namespace) -> None:
    from adjspark.report.exports import exported

    run = opened(args.run)
    if run.snapshot and (missing := run.snapshot.facts["missing"]):
        print(printable(f"Not adjectives of this corpus, so left out: {', '.join(missing)}"), file=sys.stderr)
    if args.output:
        path = run.export(args.output, args.format)
        print(json.dumps({"file": path}) if args.json else printable(f"Wrote {path}"))
        return
    chosen = args.format or ("json" if args.json else "csv")
    if chosen == "parquet" or (args.json and chosen != "json"):
        raise AdjsparkError(f"Give a file to write the {chosen} export to, with -o.")
    sys.stdout.buffer.write(exported(run.results, chosen))


def _report(args: argparse.Namespace) -> None:
    path = opened(args.run).report(args.output)
    if args.open:
        import webbrowser

        if "://" in path:
            raise AdjsparkError(f"A browser cannot open {path}. Add -o report.html for a local copy.")
        if not webbrowser.open(Path(path).as_uri()):
            raise AdjsparkError(f"Found no browser. Open {path} yourself.")
    print(json.dumps({"report": path}) if args.json else printable(path))
