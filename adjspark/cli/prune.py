"""adjspark prune: freeing the space of old results."""

import argparse
import json
from typing import Any


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "prune",
        help="delete a run's old snapshots",
        description="Delete old snapshots, and the stored counts of shards that are no longer in the input.",
    )
    parser.add_argument("run", metavar="RUN", help="a run folder")
    parser.add_argument("--keep", type=int, default=1, metavar="N", help="snapshots to keep (default: 1)")
    parser.add_argument("--json", action="store_true", help="print the summary as JSON")
    parser.set_defaults(handler=handle)


def handle(args: argparse.Namespace) -> None:
    from adjspark.store.folder import RunFolder
    from adjspark.store.pruning import prune

    pruned = prune(RunFolder.open(args.run), keep=args.keep)
    if args.json:
        print(json.dumps(pruned._asdict(), indent=2))
        return
    print(f"Snapshots removed: {_listed(pruned.snapshots_removed)}. Kept: {_listed(pruned.snapshots_kept)}.")
    print(f"Old totals removed: {pruned.totals_removed:,}. Old shards removed: {pruned.shards_removed:,}.")
    if pruned.snapshots_with_examples:
        print(
            "Examples are off now, but these snapshots still hold snippets: "
            f"{_listed(pruned.snapshots_with_examples)}. "
            "To remove them, run `adjspark cluster`, then prune with --keep 1."
        )


def _listed(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers)) or "none"
