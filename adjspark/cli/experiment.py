"""adjspark experiment: the papers' studies that take more than one clustering."""

import argparse
from collections.abc import Callable
from typing import Any

from adjspark.cli.output import answer

_JUDGES = "a table with the columns group, word and, for several, judge"
_COUNTS = "cluster counts, such as 6-12 or 10,20,40"
_MOST_COUNTS = 10_000


def add_parser(subparsers: argparse._SubParsersAction) -> None:
    about = "repeat a study of the papers: sweep, ablation, stability or domains"
    studies = subparsers.add_parser("experiment", help=about, description=about).add_subparsers(
        metavar="STUDY", required=True
    )

    def study(name: str, about: str, handler: Callable[[argparse.Namespace], None], *, on_run: bool) -> Any:
        parser = studies.add_parser(name, help=about, description=about)
        parser.set_defaults(handler=handler)
        parser.add_argument("--json", action="store_true", help="print the whole report as JSON")
        if on_run:
            parser.add_argument("run", metavar="RUN", help="a run folder")
            parser.add_argument(
                "--method", choices=["blend", "paper"], default="blend", help="default: blend"
            )
        return parser.add_argument

    add = study("sweep", "score the judges' words at each number of clusters", _sweep, on_run=True)
    add("--judges", metavar="FILE", required=True, help=_JUDGES)
    add("--clusters", type=_counts, metavar="COUNTS", help=f"{_COUNTS} (default: around the judges' mean)")
    add("--beta", type=float, default=1.0, help="the weight of recall against precision in F (default: 1)")
    add("--plot", metavar="FILE", help="draw the scores into a .png, .svg or .pdf file")

    add = study("ablation", "score the judges' words with each module left out", _ablation, on_run=True)
    add("--judges", metavar="FILE", required=True, help=_JUDGES)
    add("--without", action="append", metavar="MODULE", help="try only this module; may be repeated")
    add("--clusters", type=int, metavar="K", help="default: the judges' mean")
    add("--beta", type=float, default=1.0, help="the weight of recall against precision in F (default: 1)")

    add = study("stability", "find the adjectives whose companions keep changing", _stability, on_run=True)
    add("--adjectives", metavar="FILE", required=True, help="the words, one to a line")
    add(
        "--clusters", type=_counts, metavar="COUNTS", help=f"{_COUNTS} (default: around a third of the words)"
    )
    add("--least", type=float, default=0.5, help="a word less stable than this is too general (default: 0.5)")
    add("-o", "--output", metavar="FILE", help="write the other words here, ready for --adjectives")

    add = study("domains", "compare algorithms with participants across domains", _domains, on_run=False)
    add(
        "design", metavar="DESIGN", help="a table with the columns domain, type, algorithm, groups and judges"
    )


def _counts(text: str) -> list[int]:
    counts: list[int] = []
    for part in text.split(","):
        first, _, last = part.strip().partition("-")
        if (
            not (first + last).isdecimal()
            or not first
            or not 0 <= int(last or first) - int(first) < _MOST_COUNTS
        ):
            raise argparse.ArgumentTypeError(f"{text!r} is not a list of {_COUNTS}")
        counts += range(int(first), int(last or first) + 1)
    return counts


def _sweep(args: argparse.Namespace) -> None:
    from adjspark.experiments import regrouping, summaries
    from adjspark.store.folder import RunFolder
    from adjspark.store.output import writable

    if args.plot:
        writable(args.plot, [args.judges, RunFolder.open(args.run)])
    report = regrouping.sweep_clusters(
        args.run, args.judges, clusters=args.clusters, method=args.method, beta=args.beta
    )
    answer(report, summaries.sweep, as_json=args.json)
    if args.plot:
        from adjspark.experiments.score_plots import draw_sweep

        draw_sweep(report["sweep"], args.plot)


def _ablation(args: argparse.Namespace) -> None:
    from adjspark.experiments import regrouping, summaries

    report = regrouping.ablate_modules(
        args.run,
        args.judges,
        modules=args.without,
        clusters=args.clusters,
        method=args.method,
        beta=args.beta,
    )
    answer(report, summaries.ablation, as_json=args.json)


def _stability(args: argparse.Namespace) -> None:
    from adjspark.corpus.word_list import read_word_list
    from adjspark.experiments import regrouping, summaries
    from adjspark.store.folder import RunFolder
    from adjspark.store.output import save_table

    report = regrouping.association_stability(
        args.run,
        read_word_list(args.adjectives),
        clusters=args.clusters,
        method=args.method,
        least=args.least,
    )
    if args.output:
        save_table(
            args.output, [[word] for word in report["kept"]], [args.adjectives, RunFolder.open(args.run)]
        )
    answer(report, summaries.stability, as_json=args.json)


def _domains(args: argparse.Namespace) -> None:
    from adjspark.experiments import domains, summaries

    answer(domains.compare_domains(args.design), summaries.domains, as_json=args.json)
