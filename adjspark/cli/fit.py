"""adjspark fit: new weights for the default method."""

import argparse
from collections.abc import Iterator
from typing import Any

from adjspark.cli.output import answer

TABLES = {
    "groups": "columns group and adjective; with a column pole, the poles are fitted too",
    "order": "columns scale, rank and adjective; a higher rank is stronger",
    "gradable": "columns adjective and class (scalar or relational)",
}


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "fit",
        help="refit the default method's weights on your own gold data",
        description="Fit weights on gold tables, for use with --weights. Each table option may be repeated.",
    )
    parser.add_argument("runs", metavar="RUN", nargs="+", help="run folders whose counts are fitted on")
    for name, columns in TABLES.items():
        parser.add_argument(f"--{name}", metavar="FILE", action="append", default=[], help=columns)
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help="the weights file to write")
    parser.add_argument("--json", action="store_true", help="print the summary as JSON")
    parser.set_defaults(handler=handle)


def handle(args: argparse.Namespace) -> None:
    from adjspark.experiments.refitting import fit_weights
    from adjspark.model.weights import weights_text
    from adjspark.store.folder import RunFolder
    from adjspark.store.output import writable

    output = writable(
        args.output, [*args.groups, *args.order, *args.gradable, *map(RunFolder.open, args.runs)]
    )
    refit = fit_weights(args.runs, groups=args.groups, order=args.order, gradable=args.gradable)
    output.write_bytes(weights_text(refit.weights).encode())
    answer(refit._asdict(), lambda found: _lines(args, found["cases"], found["missing"]), as_json=args.json)


def _lines(args: argparse.Namespace, cases: dict[str, int], missing: list[str]) -> Iterator[str]:
    yield from (f"Fitted the {question} weights on {count:,} cases." for question, count in cases.items())
    if missing:
        yield f"Not adjectives of the corpus ({len(missing):,}): {', '.join(missing[:30])}"
    yield f"To use them: adjspark cluster {args.runs[0]} --weights {args.output}"
