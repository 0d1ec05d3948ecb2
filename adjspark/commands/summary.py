"""The end of a job: what was read and skipped, and where the results are."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from adjspark.commands.groups import print_groups
from adjspark.corpus.shards import printable
from adjspark.report import REPORT

if TYPE_CHECKING:
    from adjspark.pipeline.jobs import Outcome

LISTED = 5


def print_summary(outcome: "Outcome", *, as_json: bool) -> None:
    summary = _summary(outcome)
    if as_json:
        print(json.dumps(summary, indent=2))
        return
    if outcome.snapshot:
        from adjspark.run import Run

        print_groups(Run(outcome.folder, outcome.snapshot))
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
        **outcome.statistics,
        "results": snapshot and snapshot.facts,
    }


def _what_was_read(summary: dict[str, Any]) -> Iterator[str]:
    yield (
        "Read {documents:,} documents, {words:,} words and {pairs:,} adjective-noun pairs. "
        "Shards: {shards_parsed:,} parsed, {shards_reused:,} reused."
    ).format(**summary)
    skipped = {f"records ({reason.replace('_', ' ')})": count for reason, count in summary["skipped"].items()}
    skipped |= {
        "words (not English)": summary["foreign_words"],
        "overlong tokens": summary["overlong_tokens"],
    }
    listed = ", ".join(f"{count:,} {what}" for what, count in skipped.items() if count)
    yield f"Skipped {listed or 'nothing'}."
    yield from (f"  {problem}" for problem in summary["problems"][:LISTED])
    yield from ("Left out {path}: {reason}.".format(**file) for file in summary["left_out"][:LISTED])
    if summary["files_left_out"] > LISTED:
        yield f"Left out {summary['files_left_out'] - LISTED:,} more files."


def _where_it_is(outcome: "Outcome") -> Iterator[str]:
    if not outcome.changed:
        yield "Nothing changed since the last run."
    yield f"Counts:  {outcome.totals.place}"
    if outcome.snapshot:
        yield f"Results: {outcome.snapshot.place}"
        yield f"Report:  {outcome.snapshot.file(REPORT)}"
    else:
        yield f"To make results from these counts: adjspark cluster {outcome.folder.place}"
