"""The patterns that join given adjectives to one another."""

from collections.abc import Collection
from dataclasses import dataclass

from adjspark.evidence import kinds
from adjspark.explore.examples import Example, quoted
from adjspark.store.totals import Totals

# A pattern reads "weaker NAME stronger", but for these. The matcher's own table is too slow to import.
WORDINGS = {
    ",": "{0}, {1}",
    "either": "either {0} or {1}",
    "from": "from {0} to {1}",
    "not only": "not only {0} but {1}",
    "not, just": "not {1} just {0}",
    "not, still": "not {1} still {0}",
    "or very": "{1} or very {0}",
    "at least": "{1} or at least {0}",
}


@dataclass
class Link:
    """In an intensity pattern `first` is the weaker word. A coordination is counted in either order."""

    first: str
    second: str
    wording: str
    count: int
    example: Example | None


def wording(pattern: str, first: str, second: str) -> str:
    return WORDINGS.get(pattern, f"{{0}} {pattern} {{1}}").format(first, second)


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
        link = Link(first, second, wording(name, first, second), row["count"], examples.get(key))
        if kind.startswith(kinds.WEAKER):
            patterns.append(link)
        elif kind.startswith(kinds.CONNECTIVE) and first < second:
            coordinations.append(link)
    return patterns, coordinations
