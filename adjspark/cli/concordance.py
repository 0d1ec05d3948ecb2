"""adjspark concordance: every use of an adjective. Each is printed as it is read: there may be millions."""

import argparse
import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from adjspark.cli.arguments import add_filter_and_csv, add_look_up, opened, positive
from adjspark.cli.output import as_csv, width
from adjspark.escaping import in_thousands, printable

if TYPE_CHECKING:
    from adjspark.query.concordance import Concordance

ID_WIDTH = 30  # columns left for an id; a longer one runs over


def add_parser(subparsers: Any) -> None:
    parser = add_look_up(subparsers, "concordance", "show every use of an adjective, aligned on the word")
    add = parser.add_argument
    add("word", metavar="WORD", help="an adjective, in any case, degree or spelling")
    add("nouns", nargs="*", metavar="NOUN", help="only as said of these")
    add("--negated", action=argparse.BooleanOptionalAction, help="only the negated uses, or only the others")
    add("--modifier", action="append", metavar="ADVERB", help="only with this adverb, such as very")
    add("--limit", type=positive, metavar="N", help="only the first N")
    add_filter_and_csv(parser)
    parser.set_defaults(handler=handle)


def handle(args: argparse.Namespace) -> None:
    from adjspark.query.concordance import concordance

    results = opened(args.run).results
    found = concordance(results, args.word, args.nouns, args.where, args.negated, args.modifier, args.limit)
    if not as_csv(args, _rows(found), results.inputs):
        for lines in in_thousands(_json(found) if args.json else map(printable, _lines(found, args.limit))):
            print("\n".join(lines))


def _rows(found: "Concordance") -> Iterator[tuple]:
    yield "document", "left", "word", "right", "noun", "negated", "modifier", *found.fields
    for line in found.lines:
        *cells, fields = vars(line).values()
        yield *cells, *fields.values()


def _json(found: "Concordance") -> Iterator[str]:
    yield json.dumps(vars(found) | {"lines": []}).removesuffix("]}")
    yield from ("," * (number > 0) + json.dumps(vars(line)) for number, line in enumerate(found.lines))
    yield "]}"


def _lines(found: "Concordance", limit: int | None) -> Iterator[str]:
    half, count = max((width() - ID_WIDTH) // 2, 20), 0
    for line in found.lines:
        count += 1
        left, right = printable(line.left), printable(line.word + line.right)
        left = left if len(left) <= half else "…" + left[1 - half :]
        right = right if len(right) <= half else right[: half - 1] + "…"
        yield f"{left:>{half}}{right:<{half}}  [{line.document}]"
    yield f"{count:,} use{'s' * (count != 1)} of {found.adjective}" + ", and there may be more" * (
        count == limit
    )
