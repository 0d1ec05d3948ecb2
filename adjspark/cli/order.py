"""adjspark order: a user's own words as a scale."""

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from adjspark.cli.arguments import add_look_up, opened
from adjspark.cli.output import answer, link_table, table, wrapped

if TYPE_CHECKING:
    from adjspark.query.ordering import Ordering


def add_parser(subparsers: Any) -> None:
    parser = add_look_up(
        subparsers, "order", "order your own adjectives by intensity, with the evidence", top=12
    )
    parser.add_argument("words", nargs="+", metavar="WORD", help="adjectives of one scale, from either pole")
    parser.set_defaults(handler=handle)


def handle(args: argparse.Namespace) -> None:
    answer(opened(args.run).ordering(args.words), lambda scale: _lines(scale, args.top), as_json=args.json)


def _lines(scale: "Ordering", top: int) -> Iterator[str]:
    yield from wrapped(scale.text)
    if strays := [step.word for step in scale.words if not step.belongs]:
        yield from wrapped(f"In this corpus, like none of the other words: {', '.join(strays)}.", 2)
    if ungraded := [step.word for step in scale.words if not step.is_gradable]:
        yield from wrapped(f"Seldom graded in this corpus: {', '.join(ungraded)}.", 2)
    rows = [
        (s.word, f"{s.strength:.2f}", *(f"{count:,}" for count in (s.frequency, s.mild_uses, s.extreme_uses)))
        for s in scale.words
    ]
    examples = [next((row.example for row in step.modifiers if row.example), None) for step in scale.words]
    yield from table("Word", ["strength", "uses", "mild", "extreme"], rows, examples)
    yield from wrapped("mild: uses with very, slightly and the like; extreme: with absolutely, utterly.", 2)
    yield from link_table("Intensity patterns", scale.patterns[:top])
    if not scale.patterns and len(scale.words) > 1:
        yield ""
        yield from wrapped("No intensity pattern joins these words: the order rests on other evidence.")
