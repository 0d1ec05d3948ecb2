"""How a run's groups are printed when it ends."""

from typing import TYPE_CHECKING

from adjspark.corpus.shards import printable

if TYPE_CHECKING:
    from adjspark.run import Run

GROUPS_SHOWN = 20
WORDS_SHOWN = 12


def print_groups(run: "Run") -> None:
    shown = run.groups[:GROUPS_SHOWN]
    print(f"Groups ({len(shown)} of {len(run.groups):,})")
    for group in shown:
        more = len(group.adjectives) - WORDS_SHOWN
        words = ", ".join(group.adjectives[:WORDS_SHOWN]) + (f" and {more:,} more" if more > 0 else "")
        print(f"{group.id:>5}  {printable(words)}")
    if run.snapshot and (missing := run.snapshot.facts["missing"]):
        print(f"Not adjectives of this corpus: {printable(', '.join(missing))}")
    print()
