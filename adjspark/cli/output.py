"""Printing an answer: as JSON, or as wrapped text and tables."""

import argparse
import json
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from adjspark.errors import AdjsparkError
from adjspark.escaping import printable, write_delimited

if TYPE_CHECKING:
    from adjspark.query.examples import Example
    from adjspark.query.links import Link
    from adjspark.query.outline import Outline
    from adjspark.store.output import Inputs

LEAST_EXAMPLE = 40  # columns; with less room, an example goes under its row


def answer(result: Any, lines: Callable[[Any], Iterable[str]], *, as_json: bool) -> None:
    """The one way to the terminal, so that no corpus text can drive it."""
    shown = [json.dumps(result, indent=2, default=asdict)] if as_json else map(printable, lines(result))
    print(*shown, sep="\n")


def as_csv(args: argparse.Namespace, rows: Iterable[Iterable[Any]], inputs: "Inputs") -> bool:
    """Prints or saves the rows as they come, if --csv or -o asks for that. Returns whether one did."""
    from adjspark.store.output import writable

    if args.output:
        target = writable(args.output, inputs)
        if args.output.lower().endswith((".json", ".jsonl", ".parquet", ".xlsx", ".html")):
            raise AdjsparkError(f"-o writes CSV, so end {args.output} in .csv. For JSON, give --json.")
        with target.writing() as file:
            write_delimited(file, rows, is_csv=not args.output.lower().endswith(".tsv"))
        print(json.dumps({"file": target.url}) if args.json else printable(f"Wrote {target}"))
    elif args.csv and args.json:
        raise AdjsparkError("Choose --csv or --json, or write the CSV to a file with -o.")
    elif args.csv:
        write_delimited(sys.stdout.buffer, rows, is_csv=True)
    return bool(args.output or args.csv)


def wrapped(text: str, indent: int = 0, hanging: int = 2) -> list[str]:
    first, rest = " " * indent, " " * (indent + hanging)
    return textwrap.wrap(
        printable(text), width(), initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def table(
    title: str,
    headings: Sequence[str],
    rows: Sequence[Sequence[str]],
    examples: Sequence["Example | None"] = (),
) -> Iterator[str]:
    """The title heads the first column, and the others are set to the right. Nothing if there are no rows."""
    if not rows:
        return
    cells = [[title, *headings], *([f"  {printable(row[0])}", *row[1:]] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    start = sum(widths) + 2 * len(widths) + 1
    yield ""
    for at, row in enumerate(cells):
        line = "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])])
        example = examples[at - 1] if at and examples else None
        if example is None:
            yield line.rstrip()
        elif width() - start < LEAST_EXAMPLE:
            yield from (line, *wrapped(example.text, 6, 0))
        else:
            first, *rest = wrapped(example.text, start, 0) or [""]
            yield from (line + first[len(line) :], *rest)


def link_table(title: str, links: Sequence["Link"]) -> Iterator[str]:
    rows = [(link.wording, f"{link.count:,}") for link in links]
    return table(title, ["count"], rows, [link.example for link in links])


def described(group: "Outline") -> str:
    return group.brief + (f"  ({', '.join(group.nouns[:3])})" if group.nouns else "")


def width() -> int:
    return max(shutil.get_terminal_size((130, 0)).columns, 40)
