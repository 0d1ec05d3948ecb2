"""How a run's groups are printed when it ends."""

import shutil
import textwrap
from typing import TYPE_CHECKING

from adjspark.corpus.shards import printable

if TYPE_CHECKING:
    from adjspark.analysis.groups import Group
    from adjspark.run import Run

SCALES_SHOWN, SETS_SHOWN = 20, 5
NOUNS_SHOWN = 3


def print_groups(run: "Run") -> None:
    """The best of a long list; all of a short one, such as a user's own."""
    scales, is_short = run.scales, len(run.groups) <= SCALES_SHOWN + SETS_SHOWN
    sets = [group for group in run.groups if not group.is_scale and len(group.members) > 1]
    alone = [group.adjectives[0] for group in run.groups if len(group.members) == 1]
    if not scales:
        print("No group has the evidence to be called a scale. More text may bring some out.\n")
    _print_list("Scales", scales, len(scales) if is_short else SCALES_SHOWN)
    _print_list(
        "Unordered groups", sets, len(sets) if is_short else max(SETS_SHOWN, SCALES_SHOWN - len(scales))
    )
    if alone:
        print(_wrapped("Left alone: " + (", ".join(alone) if is_short else f"{len(alone):,} adjectives")))
    if run.snapshot and (missing := run.snapshot.facts["missing"]):
        print(_wrapped(f"Not adjectives of this corpus: {', '.join(missing)}"))


def _print_list(title: str, groups: list["Group"], shown: int) -> None:
    if groups:
        print(f"{title} ({min(shown, len(groups))} of {len(groups):,})")
        for group in groups[:shown]:
            nouns = f"  ({', '.join(group.nouns[:NOUNS_SHOWN])})" if group.nouns else ""
            print(_wrapped(f"{group.id:>4}  {group}{nouns}"))
        print()


def _wrapped(line: str) -> str:
    width = max(shutil.get_terminal_size((110, 0)).columns, 40)
    return textwrap.fill(printable(line), width, subsequent_indent=" " * 6, break_on_hyphens=False)
