"""adjspark similar: a thesaurus entry, with each module's part in it."""

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from adjspark.cli.arguments import add_look_up, opened
from adjspark.cli.output import answer, table, wrapped

if TYPE_CHECKING:
    from adjspark.query.thesaurus import Thesaurus


def add_parser(subparsers: Any) -> None:
    parser = add_look_up(
        subparsers, "similar", "list an adjective's neighbours, and the evidence for each", top=15
    )
    parser.add_argument("word", metavar="WORD", help="an adjective, in any case or degree")
    parser.set_defaults(handler=handle)


def handle(args: argparse.Namespace) -> None:
    answer(opened(args.run).similar(args.word, args.top), _lines, as_json=args.json)


def _lines(entry: "Thesaurus") -> Iterator[str]:
    modules = [module for module in entry.neighbours[0].contributions if module not in ("prior", "bias")]
    home = f" (group {entry.group})" if entry.group else ""
    yield f"Adjectives that measure what {entry.adjective} does{home}"
    rows = [
        (
            word.adjective + " *" * word.is_opposite,
            str(word.group or "-"),
            f"{word.probability:.2f}",
            *(f"{part:+.1f}" for part in (word.from_prior, word.from_corpus)),
            *(f"{word.contributions[module]:+.1f}" for module in modules),
        )
        for word in entry.neighbours
    ]
    yield from table("Neighbour", ["group", "chance", "prior", "corpus", *modules], rows)
    yield ""
    yield from wrapped(
        "* On the opposite pole. The figures are log-odds: prior is what general knowledge adds, "
        "and corpus is the sum of the modules after it."
    )
