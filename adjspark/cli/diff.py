"""adjspark diff: what changed between two runs, or two snapshots of one."""

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from adjspark.cli.arguments import add_look_up, opened
from adjspark.cli.output import answer, described, wrapped
from adjspark.errors import AdjsparkError

if TYPE_CHECKING:
    from adjspark.api.run import Run
    from adjspark.query.difference import Difference, ScaleChange


def add_parser(subparsers: Any) -> None:
    parser = add_look_up(subparsers, "diff", "show what changed between two runs or snapshots", top=10)
    parser.add_argument(
        "later",
        nargs="?",
        metavar="RUN_B",
        help="the later run; without it, RUN against its previous snapshot",
    )
    parser.set_defaults(handler=handle)


def handle(args: argparse.Namespace) -> None:
    first = opened(args.run)
    before, after = (first, opened(args.later)) if args.later else (_previous(first), first)
    answer(before.diff(after), lambda result: _lines(result, before, after, args.top), as_json=args.json)


def _previous(run: "Run") -> "Run":
    from adjspark.api.run import Run

    earlier = [
        number for number in run.folder.snapshot_numbers() if run.snapshot and number < run.snapshot.number
    ]
    if not earlier:
        raise AdjsparkError(
            f"{run.folder.place} has no earlier snapshot. Give a second run to compare it with."
        )
    return Run(run.folder, run.folder.snapshot(earlier[-1]))


def _lines(result: "Difference", before: "Run", after: "Run", top: int) -> Iterator[str]:
    for label, run in (("From", before), ("To  ", after)):
        name = f"{run.folder.place}@{run.snapshot and run.snapshot.number}"
        yield f"{label} {name}: {run.statistics['words']:,} words, {len(run.scales):,} scales"
    for title, words in (("New", result.new_adjectives), ("Lost", result.lost_adjectives)):
        if words:
            yield from ("", f"{title} adjectives ({_some(2 * top, len(words))}), by change in frequency")
            yield from wrapped(", ".join(word.adjective for word in words[: 2 * top]), 2, 0)
    for title, scales in (("New", result.new_scales), ("Lost", result.lost_scales)):
        if scales:
            yield from ("", f"{title} scales ({_some(top, len(scales))})")
            for scale in scales[:top]:
                yield from wrapped(f"{scale.id:>5}  {described(scale)}", 0, 7)
    if result.changed_uses:
        yield from ("", f"Adjectives used differently ({_some(top, len(result.changed_uses))})")
        for use in result.changed_uses[:top]:
            less, more = ", ".join(use.less_with), ", ".join(use.more_with)
            yield from wrapped(f"{use.adjective}: less with {less}; more with {more}", 2)
    if result.changed_scales:
        yield from ("", f"Changed scales ({_some(top, len(result.changed_scales))})")
        for change in result.changed_scales[:top]:
            yield from _change(change)
    yield ""
    changes = (result.new_adjectives, result.lost_adjectives, result.new_scales, result.lost_scales)
    if not any(changes) and not (result.changed_scales or result.changed_uses):
        yield "No change beyond chance."
    yield f"Scales unchanged: {result.unchanged_scales:,}. Different only by chance: {result.within_noise:,}."
    if not result.is_like_for_like:
        yield "The two were grouped with different settings or models, which may be the cause of a change."
    if not result.is_noise_known:
        yield "A run had too few restarts to tell noise from change. Cluster it again with --restarts 16."


def _change(change: "ScaleChange") -> Iterator[str]:
    yield from wrapped(f"{change.before.id:>5}  was {described(change.before)}", 0, 11)
    number = "" if change.after.id == change.before.id else change.after.id
    yield from wrapped(f"{number:>5}  now {described(change.after)}", 0, 11)
    parts = {
        "gained": change.gained,
        "lost": change.lost,
        "changed pole": change.changed_pole,
        "stronger": [f"{s.adjective} {s.after - s.before:+.1f}" for s in change.shifts if s.after > s.before],
        "weaker": [f"{s.adjective} {s.after - s.before:+.1f}" for s in change.shifts if s.after < s.before],
    }
    reasons = [f"{name}: {', '.join(words)}" for name, words in parts.items() if words]
    if change.before.is_scale != change.after.is_scale:
        reasons.insert(0, "became a scale" if change.after.is_scale else "is no longer a scale")
    yield from wrapped("; ".join(reasons), 11, 0)


def _some(shown: int, count: int) -> str:
    return f"{shown} of {count:,}" if count > shown else str(count)
