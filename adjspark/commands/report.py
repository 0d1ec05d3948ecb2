"""adjspark report: finding, copying or opening a run's HTML report."""

import argparse
import json
from pathlib import Path
from typing import Any

from adjspark.commands.looking import add_look_up, opened
from adjspark.corpus.shards import printable
from adjspark.errors import AdjsparkError


def add_parser(subparsers: Any) -> None:
    parser = add_look_up(subparsers, "report", "say where the HTML report is, or write a copy of it")
    parser.add_argument("-o", "--output", metavar="FILE", help="a path or URL to write it to")
    parser.add_argument("--open", action="store_true", help="open it in the browser")
    parser.set_defaults(handler=handle)


def handle(args: argparse.Namespace) -> None:
    path = opened(args.run).report(args.output)
    if args.open:
        import webbrowser

        if "://" in path:
            raise AdjsparkError(f"A browser cannot open {path}. Add -o report.html for a local copy.")
        if not webbrowser.open(Path(path).as_uri()):
            raise AdjsparkError(f"Found no browser. Open {path} yourself.")
    print(json.dumps({"report": path}) if args.json else printable(path))
