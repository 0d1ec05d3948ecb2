"""The patterns that join given adjectives to one another."""

from collections.abc import Collection
from dataclasses import dataclass

from adjspark.counts import kinds
from adjspark.english.patterns import wording
from adjspark.query.examples import Example, quoted
from adjspark.store.totals import Totals


@dataclass
class Link:
    """In an intensity pattern `first` is the weaker word. A coordination is counted in either order."""

    first: str
    second: str
    wording: str
    count: int
    example: Example | None


def links_among(totals: Totals, adjectives: Collection[str]) -> tuple[list[Link], list[Link]]:
    """The intensity patterns and the coordinations, commonest first."""
    examples = {
        (row["kind"], row["adjective"], row["item"]): quoted(row["text"], row["document"])
        for row in totals.examples(adjectives, items=adjectives).to_pylist()
    }
    patterns, coordinations = [], []
    for row in sorted(totals.counts(adjectives, items=adjectives).to_pylist(), key=lambda row: -row["count"]):
        kind, first, second = key = row["kind"], row["adjective"], row["item"]
        name = kind.partition(":")[2]
        if not name:
            continue
        link = Link(first, second, wording(name, first, second), row["count"], examples.get(key))
        if kind.startswith(kinds.WEAKER):
            patterns.append(link)
        elif kind.startswith(kinds.CONNECTIVE) and first < second:
            coordinations.append(link)
    return patterns, coordinations
