"""adjspark compare: two adjectives side by side."""

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from adjspark.cli.arguments import add_look_up, opened
from adjspark.cli.output import answer, described, link_table, table, wrapped

if TYPE_CHECKING:
    from adjspark.query.comparison import Comparison, NounUse, Side


def add_parser(subparsers: Any) -> None:
    parser = add_look_up(subparsers, "compare", "compare two adjectives' nouns, strength and grouping", top=6)
    parser.add_argument("first", metavar="A", help="an adjective, in any case or degree")
    parser.add_argument("second", metavar="B", help="another")
    parser.set_defaults(handler=handle)


def handle(args: argparse.Namespace) -> None:
    result = opened(args.run).compare(args.first, args.second, args.top)
    answer(result, lambda result: _lines(result, args.top), as_json=args.json)


def _lines(pair: "Comparison", top: int) -> Iterator[str]:
    sides = [pair.first, pair.second]
    yield " and ".join(f"{side.adjective} ({side.frequency:,} uses)" for side in sides)
    yield ""
    yield from wrapped(_strength(pair))
    yield from wrapped(f"{'In one group' if pair.are_grouped else 'Not in one group'}. {pair.reason}")
    alike = pair.likeness
    yield f"  From general knowledge {alike.from_prior:+.1f}, and from the corpus {alike.from_corpus:+.1f}."
    parts = sorted(alike.contributions.items(), key=lambda part: -abs(part[1]))
    yield from wrapped("By module: " + ", ".join(f"{module} {value:+.1f}" for module, value in parts), 2)
    is_by_second_sense = pair.are_grouped and pair.first.group != pair.second.group
    if pair.restarts_together is not None and not is_by_second_sense:
        yield f"  Together in {pair.restarts_together:.0%} of restarts."
    for side in sides[: 1 if pair.first.group == pair.second.group else 2]:
        if side.group and len(side.group.adjectives) > 1:
            yield from wrapped(f"{side.group.title.capitalize()}: {described(side.group)}", 2)
            fits = ((one, one.fit if one is side else one.fit_with_other) for one in sides)
            yield "    mean log-odds with it: " + ", ".join(
                f"{one.adjective} {fit:+.1f}" for one, fit in fits if fit is not None
            )

    yield from _noun_table("Shared nouns (logDice)", sides, pair.shared_nouns, 0)
    for at, side in enumerate(sides):
        yield from _noun_table(f"Typical of {side.adjective}", sides, side.distinctive_nouns, at)
    yield from link_table("Intensity patterns", pair.patterns[:top])
    yield from link_table("Coordinations", pair.coordinations[:top])


def _strength(pair: "Comparison") -> str:
    proviso = "" if pair.are_grouped or pair.likeness.probability > 0.5 else "If they share a scale: "
    if pair.are_opposite:
        return f"{proviso}{'they' if proviso else 'They'} are on opposite poles."
    if pair.stronger is None:
        return f"{proviso}{'neither' if proviso else 'Neither'} is clearly the stronger."
    return f"{proviso}{pair.stronger} is the stronger (probability {pair.stronger_probability:.2f})."


def _noun_table(title: str, sides: list["Side"], nouns: list["NounUse"], quoted: int) -> Iterator[str]:
    rows = [(use.noun, *map(_figures, use.counts, use.log_dice)) for use in nouns]
    examples = [use.examples[quoted] or use.examples[1 - quoted] for use in nouns]
    return table(title, [side.adjective for side in sides], rows, examples)


def _figures(count: int, log_dice: float | None) -> str:
    return "-" if log_dice is None else f"{count:,} ({log_dice:4.1f})"
