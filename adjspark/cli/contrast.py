"""adjspark contrast: the adjectives that tell two subsets apart."""

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from adjspark.cli.arguments import add_filter_and_csv, add_look_up, opened
from adjspark.cli.output import answer, as_csv, table, wrapped

if TYPE_CHECKING:
    from adjspark.query.contrast import Contrast, Keyword

NEGATED_SHOWN = 5


def add_parser(subparsers: Any) -> None:
    parser = add_look_up(subparsers, "contrast", "show the adjectives that tell two subsets apart", top=20)
    parser.add_argument("first", metavar="CONDITION", help="on a field that was counted by, as in 'score<=4'")
    parser.add_argument("second", metavar="CONDITION", help="the other subset")
    parser.add_argument("nouns", nargs="*", metavar="NOUN", help="only what is said of these")
    parser.add_argument("--noun", action="append", default=[], help="the same, as a flag")
    add_filter_and_csv(parser)
    parser.set_defaults(handler=handle)


def handle(args: argparse.Namespace) -> None:
    run = opened(args.run)
    found = run.contrast(args.first, args.second, args.nouns + args.noun, where=args.where, top=args.top)
    if not as_csv(args, _rows(found), run.results.inputs):
        answer(found, _lines, as_json=args.json)


def _lists(found: "Contrast") -> Iterator[tuple[str, list["Keyword"], list["Keyword"]]]:
    names = (" and ".join(side.conditions) for side in found.sides)
    return zip(names, (found.first, found.second), (found.first_negated, found.second_negated), strict=True)


def _rows(found: "Contrast") -> Iterator[tuple]:
    yield "subset", "adjective", "negated", "count", "other_count", "ratio", "log_likelihood", "example"
    for name, plain, negated in _lists(found):
        for at, word in enumerate(plain + negated):
            figures = word.count, word.other_count, word.ratio, word.log_likelihood
            yield name, word.adjective, at >= len(plain), *figures, word.example and word.example.text


def _lines(found: "Contrast") -> Iterator[str]:
    topic = f" of {', '.join(found.nouns)}" * bool(found.nouns)
    for side in found.sides:
        name = " and ".join(side.conditions + found.where)
        yield f"{name}: {side.mentions:,} mentions{topic} in {side.documents:,} documents"
    for name, plain, negated in _lists(found):
        words = plain + negated[:NEGATED_SHOWN]
        rows = [
            (
                "not " * (at >= len(plain)) + w.adjective,
                f"{w.count:,}",
                f"{w.other_count:,}",
                f"{w.ratio:.1f}",
            )
            for at, w in enumerate(words)
        ]
        yield from table(name, ["here", "other", "ratio"], rows, [word.example for word in words])
        if not words:
            yield from ("", f"No adjective is clearly commoner in {name}: there may be too few to tell.")
    yield ""
    yield from wrapped(
        "Most telling first, by log-likelihood. The ratio allows for the subsets' sizes.", 0, 0
    )
