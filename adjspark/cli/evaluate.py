"""adjspark evaluate: score groups against judges, or an ordering against a gold one."""

import argparse

from adjspark.cli.output import answer
from adjspark.errors import AdjsparkError


def add_parser(subparsers: argparse._SubParsersAction) -> None:
    parser = subparsers.add_parser(
        "evaluate",
        help="score groups against judges, or an ordering against a gold one",
        description="Score groups against judges, or an ordering by intensity against a gold one.",
    )
    add = parser.add_argument
    add("groups", metavar="GROUPS", help="a run folder, or a table with the columns group (or rank) and word")
    gold = parser.add_mutually_exclusive_group(required=True).add_argument
    gold("--judges", metavar="FILE", help="a table with the columns group, word and, for several, judge")
    gold("--order", metavar="FILE", help="a table with the columns scale, rank and word")
    add("--json", action="store_true", help="print the whole report as JSON")

    add = parser.add_argument_group("with --judges").add_argument
    add("--plots", metavar="FOLDER", help="draw the scores against chance and beside the judges'")
    add("--trials", type=int, metavar="N", help="random partitions for the chance level (default: 20,000)")
    add("--seed", type=int, help="of the random partitions (default: 0)")
    add("--beta", type=float, help="the weight of recall against precision in F (default: 1)")
    add("--distances", metavar="FILE", help="for silhouettes (default: how often judges split a pair)")
    add("--overlapping", action="store_true", default=None, help="allow a word in several groups")
    add("--method", choices=["blend", "paper", "anchor"], help="cluster just the judges' words of a run anew")
    add("--clusters", type=int, metavar="K", help="likewise, into this many groups")
    parser.set_defaults(handler=_evaluate)


def _check_plots(args: argparse.Namespace) -> None:
    from adjspark.experiments.score_plots import CHANCE_PLOT, JUDGES_PLOT
    from adjspark.experiments.sources import run_from
    from adjspark.store.output import writable

    run = run_from(args.groups)
    for name in (CHANCE_PLOT, JUDGES_PLOT):
        writable(f"{args.plots}/{name}", [run.folder if run else args.groups, args.judges, args.distances])


def _evaluate(args: argparse.Namespace) -> None:
    from adjspark.experiments import summaries

    names = ("plots", "trials", "seed", "beta", "distances", "overlapping", "method", "clusters")
    options = {name: getattr(args, name) for name in names if getattr(args, name) is not None}
    if args.order is not None:
        from adjspark.experiments.orders import evaluate_order

        if options:
            raise AdjsparkError(f"--{next(iter(options))} goes with --judges, not with --order.")
        report, summary = evaluate_order(args.groups, args.order), summaries.order
    else:
        from adjspark.experiments.scoring import evaluate

        groups = args.groups
        if args.plots:
            _check_plots(args)
        if options.keys() & {"method", "clusters"}:
            from adjspark.experiments.regrouping import regroup

            method, clusters = options.pop("method", "blend"), options.pop("clusters", None)
            groups = regroup(groups, args.judges, clusters=clusters, method=method)
        report, summary = evaluate(groups, args.judges, **options), summaries.scores
    answer(report, summary, as_json=args.json)
