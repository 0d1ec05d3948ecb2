"""adjspark show: one adjective's scale, nouns, adverbs and examples."""

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from adjspark.cli.arguments import add_look_up, opened
from adjspark.cli.output import answer, described, table, wrapped
from adjspark.english.patterns import wording

if TYPE_CHECKING:
    from adjspark.query.word_summary import WordSummary


def add_parser(subparsers: Any) -> None:
    parser = add_look_up(subparsers, "show", "show an adjective's scale, nouns, adverbs and examples", top=8)
    parser.add_argument("word", metavar="WORD", help="an adjective, in any case, degree or spelling")
    parser.set_defaults(handler=handle)


def handle(args: argparse.Namespace) -> None:
    answer(opened(args.run).show(args.word, args.top), _lines, as_json=args.json)


def _lines(word: "WordSummary") -> Iterator[str]:
    graded = "gradable" if word.gradability > 0.5 else "not gradable"
    valence = "" if word.valence is None else f"; valence {word.valence:+.2f}"
    uses = f"{word.frequency:,} uses, {word.per_million:,} per million words"
    yield f"{word.adjective}: {uses}; {graded}{valence}"
    yield from wrapped(", ".join(f"{row.word} {row.count:,}" for row in (*word.uses, *word.degrees)), 2, 0)
    if word.spellings:
        plain = word.frequency - sum(row.count for row in word.spellings)
        others = (f"{row.word} {row.count:,}" for row in word.spellings)
        yield from wrapped(
            "Spelt " + ", ".join([f"{word.adjective} {plain:,}"] * (plain > 0) + [*others]), 2, 0
        )
    yield ""
    yield from _place(word)
    yield from _senses(word)

    nouns = [(noun.word, f"{noun.count:,}", f"{noun.log_dice:.1f}") for noun in word.nouns]
    yield from table("Nouns", ["count", "logDice"], nouns, [noun.example for noun in word.nouns])
    own = word.adjective
    for title, rows, labels in (
        ("Said of", word.subjects, [row.word for row in word.subjects]),
        ("Modifiers", word.modifiers, [row.word for row in word.modifiers]),
        ("Joined with", word.coordinations, [row.word for row in word.coordinations]),
        ("Weaker in", word.weaker_than, [wording(r.pattern or "", own, r.word) for r in word.weaker_than]),
        (
            "Stronger in",
            word.stronger_than,
            [wording(r.pattern or "", r.word, own) for r in word.stronger_than],
        ),
    ):
        cells = [(label, f"{row.count:,}") for label, row in zip(labels, rows, strict=True)]
        yield from table(title, ["count"], cells, [row.example for row in rows])
    if word.examples:
        yield from ("", "Examples")
        for example in word.examples[:5]:
            yield from wrapped(f"{example.text}  [{example.document}]", 2)


def _senses(word: "WordSummary") -> Iterator[str]:
    if len(word.senses) > 1:
        yield from ("", "Senses, as its nouns choose them")
        for sense in word.senses:
            title = sense.group.title if sense.group else sense.name or "other"
            yield from wrapped(f"{title} ({sense.count:,}): {', '.join(sense.nouns)}", 2)


def _place(word: "WordSummary") -> Iterator[str]:
    group, place = word.group, word.place
    if group is None or place is None:
        yield "In no group: it was counted, but not chosen for grouping."
    elif len(group.adjectives) == 1:
        yield "Left alone: it shares a group with no other word."
    else:
        yield from wrapped(f"{group.title.capitalize()}: {described(group)}")
        standing = f"confidence {place.confidence:.2f}"
        if place.pole is not None and place.rank is not None:
            side = f" on the {('left', 'right')[place.pole]} pole" if len(group.poles) == 2 else ""
            steps = len(group.poles[place.pole if side else 0])
            standing = f"step {place.rank + 1} of {steps}{side}, strength {place.strength:.2f}, {standing}"
        yield f"  {standing}" + (f"; about {place.share:.0%} of its uses" if (place.share or 1) < 0.9 else "")
    if word.also_fits:
        yield from wrapped(f"In a second sense, {word.also_fits.title}: {described(word.also_fits)}")
