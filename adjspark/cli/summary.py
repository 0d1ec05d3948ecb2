"""The end of a job: the best groups, what was read and skipped, and where the results are."""

import json
import shutil
import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from adjspark.escaping import printable
from adjspark.report import REPORT

if TYPE_CHECKING:
    from adjspark.pipeline.jobs import Outcome
    from adjspark.results.groups import Group
    from adjspark.results.record import Results

LISTED = 5
NOTABLE_VALENCE = 0.35
SCALES_SHOWN, SETS_SHOWN, NOUNS_SHOWN = 20, 5, 3


def print_summary(outcome: "Outcome", *, as_json: bool) -> None:
    from adjspark.results.record import Results

    results = Results.of(outcome.folder, outcome.snapshot) if outcome.snapshot else None
    summary = _summary(outcome)
    if as_json:
        best = [
            {"id": scale.id, "name": scale.name, "text": str(scale), "valences": scale.valences}
            for scale in (results.scales[:SCALES_SHOWN] if results else ())
        ]
        print(json.dumps(summary | {"first_scales": best}, indent=2))
        return
    if results:
        _print_groups(results)
    for line in (*_what_was_read(summary), *_where_it_is(outcome)):
        print(printable(line))


def _summary(outcome: "Outcome") -> dict[str, Any]:
    snapshot = outcome.snapshot
    return {
        "status": "updated" if outcome.changed else "unchanged",
        "changed": outcome.changed,
        "run": str(outcome.folder.place),
        "totals": str(outcome.totals.place),
        "snapshot": snapshot and snapshot.number,
        "report": snapshot and str(snapshot.file(REPORT)),
        "shards_parsed": outcome.shards_parsed,
        "shards_reused": outcome.statistics["shards"] - outcome.shards_parsed,
        "redone": outcome.redone,
        "paragraphs": None,  # these two are unknown if repeats were kept
        "repeats": None,
        **outcome.statistics,
        "results": snapshot and snapshot.facts,
    }


def _what_was_read(summary: dict[str, Any]) -> Iterator[str]:
    yield (
        "Read {documents:,} documents, {words:,} words and {pairs:,} adjective-noun pairs. "
        "Shards: {shards_parsed:,} parsed, {shards_reused:,} reused."
    ).format(**summary)
    yield from what_was_skipped(summary)


def what_was_skipped(summary: dict[str, Any]) -> Iterator[str]:
    skipped = {f"records ({reason.replace('_', ' ')})": count for reason, count in summary["skipped"].items()}
    skipped |= {
        "paragraphs (repeats)": summary.get("repeats"),
        "words (not English)": summary.get("foreign_words"),
        "overlong tokens": summary.get("overlong_tokens"),
    }
    listed = ", ".join(f"{count:,} {what}" for what, count in skipped.items() if count)
    yield f"Skipped {listed or 'nothing'}."
    yield from (f"  {problem}" for problem in summary["problems"][:LISTED])
    yield from ("Left out {path}: {reason}.".format(**file) for file in summary["left_out"][:LISTED])
    if summary["files_left_out"] > LISTED:
        yield f"Left out {summary['files_left_out'] - LISTED:,} more files."


def _where_it_is(outcome: "Outcome") -> Iterator[str]:
    if redone := outcome.redone:
        more = f" and {len(redone) - LISTED:,} more" * (len(redone) > LISTED)
        yield f"Made again what was missing or damaged: {', '.join(redone[:LISTED])}{more}."
    if not outcome.changed:
        yield "Nothing changed since the last run."
    yield f"Counts:  {outcome.totals.place}"
    if outcome.snapshot:
        yield f"Results: {outcome.snapshot.place}"
        yield f"Report:  {outcome.snapshot.file(REPORT)}"
    else:
        yield f"To make results from these counts: adjspark cluster {outcome.folder.place}"


def _print_groups(results: "Results") -> None:
    """The best of a long list; all of a short one, such as a user's own."""
    scales, is_short = results.scales, len(results.groups) <= SCALES_SHOWN + SETS_SHOWN
    sets = [group for group in results.groups if not group.is_scale and len(group.members) > 1]
    alone = [group.adjectives[0] for group in results.groups if len(group.members) == 1]
    if not scales:
        print("No group has the evidence to be called a scale. More text may bring some out.\n")
    _print_list("Scales", scales, len(scales) if is_short else SCALES_SHOWN, is_short)
    _print_list(
        "Unordered groups",
        sets,
        len(sets) if is_short else max(SETS_SHOWN, SCALES_SHOWN - len(scales)),
        is_short,
    )
    if alone:
        print(_wrapped("Left alone: " + (", ".join(alone) if is_short else f"{len(alone):,} adjectives")))
    if results.snapshot and (missing := results.snapshot.facts["missing"]):
        print(_wrapped(f"Not adjectives of this corpus: {', '.join(missing)}"))
    if results.snapshot and (names := results.snapshot.facts.get("unmatched_names")):
        print(_wrapped(f"Named in the corrections, but not a scale of this run: {', '.join(names)}"))


def _print_list(title: str, groups: list["Group"], shown: int, is_whole: bool) -> None:
    from adjspark.query.outline import brief

    if groups:
        print(f"{title} ({min(shown, len(groups))} of {len(groups):,})")
        for group in groups[:shown]:
            print(_wrapped(f"{group.id:>4}  {_heading(group)}"))
            print(_wrapped(f"      {group if is_whole else brief(group)}"))
        print()


def _heading(group: "Group") -> str:
    notes = [", ".join(group.nouns[:NOUNS_SHOWN])]
    valences = [valence or 0 for valence in group.valences.values()]
    if group.is_scale and max(map(abs, valences)) >= NOTABLE_VALENCE:
        notes.append(f"valence {valences[0]:+z.1f} to {valences[-1]:+z.1f}")
    return f"{group.name} ({'; '.join(filter(None, notes))})" if any(notes) else group.name


def _wrapped(line: str) -> str:
    width = max(shutil.get_terminal_size((110, 0)).columns, 40)
    return textwrap.fill(printable(line), width, subsequent_indent=" " * 6, break_on_hyphens=False)
