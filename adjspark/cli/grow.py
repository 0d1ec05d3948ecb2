"""adjspark grow: a scale built round a user's seed words."""

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from adjspark.cli.arguments import add_look_up, opened
from adjspark.cli.output import answer, table, wrapped

if TYPE_CHECKING:
    from adjspark.results.groups import Group


def add_parser(subparsers: Any) -> None:
    parser = add_look_up(subparsers, "grow", "build a scale round your own seed words")
    parser.add_argument("words", nargs="+", metavar="WORD", help="adjectives of one scale, from either pole")
    parser.set_defaults(handler=handle)


def handle(args: argparse.Namespace) -> None:
    from adjspark.report.exports import group_document

    group = opened(args.run).grow(args.words)
    answer(group_document(group), lambda _: _lines(group), as_json=args.json)


def _lines(group: "Group") -> Iterator[str]:
    yield from wrapped(f"{group.name} ({', '.join(group.nouns[:3])})" if group.nouns else group.name)
    yield from wrapped(str(group), 2, 0)
    members = {member.adjective: member for member in group.senses}
    rows = [
        (word, f"{members[word].frequency:,}", f"{members[word].confidence:.2f}", f"{valence:+z.2f}")
        for word, valence in group.valences.items()
    ]
    yield from table("Word", ["uses", "confidence", "valence"], rows)
    if group.is_scale:
        poles = " | ".join(" < ".join(map(" ".join, pole)) for pole in group.poles)
        yield from ("", "To keep it, put this line in a file for --corrections:", f"{group.name}: {poles}")
