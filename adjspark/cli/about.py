"""adjspark about: the scales used of a noun, and how it fares for each value of a field."""

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from adjspark.cli.arguments import add_filter_and_csv, add_look_up, opened
from adjspark.cli.output import answer, as_csv, table, wrapped

if TYPE_CHECKING:
    from adjspark.query.about import About, ScaleUse
    from adjspark.query.subsets import Subset

WORDS_SHOWN, NEGATED_SHOWN, VALUES_PER_SCALE = 12, 6, 5
LEGEND = (
    "A document counts if it says an adjective of the topic; the share is of all that value's documents. "
    "Valence runs from -1 to +1."
)


def add_parser(subparsers: Any) -> None:
    parser = add_look_up(subparsers, "about", "show what is said of a noun, overall or by a field", top=8)
    parser.add_argument("nouns", nargs="*", metavar="NOUN", help="several are one topic; quote a compound")
    parser.add_argument("--by", metavar="FIELD", help="a row for each value of a field that was counted by")
    parser.add_argument("--scale", action="append", help="only this scale: its name, its id or a word on it")
    add_filter_and_csv(parser)
    parser.set_defaults(handler=handle)


def handle(args: argparse.Namespace) -> None:
    run = opened(args.run)
    found = run.about(*args.nouns, by=args.by, scale=args.scale, where=args.where)
    if not as_csv(args, found.rows(), run.results.inputs):
        answer(found, lambda found: _lines(found, args.top), as_json=args.json)


def _lines(topic: "About", top: int) -> Iterator[str]:
    if (whole := topic.overall) is None:
        yield f"{topic.title}: {topic.mentions:,} mentions"
    else:
        yield f"{topic.title}: {whole.mentions:,} mentions in {whole.documents:,} documents"
        verdict = "Unfavourable in {} of those documents (95% interval {}); mean valence {}"
        yield (
            "  Too few to tell how favourable." if whole.too_few else f"  {verdict.format(*_verdict(whole))}"
        )
    yield from wrapped(topic.note or "", 2, 0)
    if topic.by:
        yield from _subsets(topic, VALUES_PER_SCALE * top)
    for use in topic.scales[:top]:
        yield from ("", *_scale(use, is_quoted=not topic.by))
    if rest := {use.name: use.mentions for use in topic.scales[top:]}:
        yield from ("", *wrapped(f"Other scales: {_commonest(rest, WORDS_SHOWN)}"))
    for title, counts in (("On no scale", topic.others), ("Negated, on no scale", topic.others_negated)):
        if counts:
            yield from ("", *wrapped(f"{title}: {_commonest(counts, WORDS_SHOWN)}"))


def _subsets(topic: "About", most: int) -> Iterator[str]:
    rows = [
        (
            each.value or "(none)",
            f"{each.documents:,}",
            f"{each.documents / (each.of_documents or 1):.1%}",
            *(("too few to tell", "", "") if each.too_few else _verdict(each)),
        )
        for each in topic.subsets[:most]
    ]
    yield from table(topic.by or "", ["documents", "share", "unfavourable", "95% interval", "valence"], rows)
    if len(topic.subsets) > most:
        yield f"  and {len(topic.subsets) - most:,} more values; --csv gives them all"
    yield from ("", *wrapped(LEGEND, 2, 0))


def _verdict(subset: "Subset") -> tuple[str, str, str]:
    return f"{subset.unfavourable:.1%}", f"{subset.low:.1%} to {subset.high:.1%}", f"{subset.valence:+z.2f}"


def _scale(use: "ScaleUse", *, is_quoted: bool) -> Iterator[str]:
    yield f"{use.name} (scale {use.id}): {use.mentions:,} mentions; mean valence {use.valence:+z.2f}"
    for side, pole in enumerate(use.poles):
        commonest = [word for word in use.counts if word in pole]
        shown = commonest[: WORDS_SHOWN // len(use.poles)]
        rest = sum(use.counts[word] for word in commonest[len(shown) :])
        words = ", ".join(f"{word} {use.counts[word]:,}" for word in pole if word in shown)
        yield from wrapped(
            "| " * side + (words or "(none)") + f" (and {rest:,} in other words)" * bool(rest), 2
        )
    if use.negated:
        yield from wrapped(f"Negated: {_commonest(use.negated, NEGATED_SHOWN)}", 2)
    for example in use.examples if is_quoted else ():
        yield from wrapped(f'"{example.text}"  [{example.document}]', 4)


def _commonest(counts: dict[str, int], most: int) -> str:
    more = f" and {len(counts) - most:,} more" * (len(counts) > most)
    return ", ".join(f"{word} {count:,}" for word, count in list(counts.items())[:most]) + more
