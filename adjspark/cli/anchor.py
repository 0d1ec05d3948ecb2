"""adjspark anchor: Gatt's clustering, or one of its baselines, on points, distances or a run's words."""

import argparse
from typing import TYPE_CHECKING

from adjspark.cli.output import answer
from adjspark.errors import AdjsparkError

if TYPE_CHECKING:
    from adjspark.experiments.spaces import Space

_TITLES = {
    "anchor": "Anchor clustering",
    "thorisson": "Thorisson's baseline",
    "powerset": "Powerset baseline",
}
_SENSE_MARK = "#"


def add_parser(subparsers: argparse._SubParsersAction) -> None:
    about = "cluster points, distances or words of a run with no cluster count (Gatt 2006)"
    parser = subparsers.add_parser("anchor", help=about, description=about)
    source = parser.add_mutually_exclusive_group(required=True).add_argument
    source("--points", metavar="FILE", help="a table with the columns name, x and y")
    source("--distances", metavar="FILE", help="a square table, or the columns first, second and distance")
    source("--run", metavar="RUN", help="a run folder, with --adjectives or --nouns")
    words = parser.add_mutually_exclusive_group().add_argument
    words("--adjectives", metavar="FILE", help="adjectives of the run, one to a line")
    words("--nouns", metavar="FILE", help="nouns of the run, compared by the adjectives that modify them")

    add = parser.add_argument
    add("--measure", choices=["lin", "kendall"], help="between words of a run (default: lin)")
    add("--baseline", choices=["thorisson", "powerset"], help="run this instead; its groups may overlap")
    add("-o", "--output", metavar="FILE", help="write the groups as a table that `evaluate` reads")
    add("--plot", metavar="FILE", help="draw the points and their groups into a .png, .svg or .pdf file")
    add("--json", action="store_true", help="print the groups as JSON")

    add = parser.add_argument_group("tuning and extensions").add_argument
    add("--window", type=float, metavar="SHARE", help="ranks agree within this share of the items (0.1)")
    add(
        "--sub-window",
        type=float,
        metavar="SHARE",
        help="divide each cluster again with this stricter window",
    )
    add("--pair-limit", type=float, metavar="DISTANCE", help="keep apart a reciprocal pair farther than this")
    add("--senses", action="store_true", help="names such as liver#1 and liver#2 are senses of one word")
    parser.set_defaults(handler=_anchor)


def _anchor(args: argparse.Namespace) -> None:
    from adjspark.experiments import summaries
    from adjspark.store.folder import RunFolder
    from adjspark.store.output import save_table, writable

    _check(args)
    inputs = [args.points, args.distances, args.adjectives, args.nouns, args.run and RunFolder.open(args.run)]
    if args.plot:
        writable(args.plot, inputs)
    space, missing = _space(args)
    names, rows = _cluster(args, space)
    groups = [[names[row] for row in group] for group in rows]
    algorithm = args.baseline or "anchor"
    if args.output:
        members = [[str(number), word] for number, group in enumerate(groups, 1) for word in group]
        save_table(args.output, [["group", "word"], *members], inputs)
    if args.plot and space.points is not None:
        from adjspark.experiments.point_plots import draw_points

        title = f"{_TITLES[algorithm]}: {len(groups):,} groups of {len(names):,} points"
        draw_points(space.points, names, rows, title, args.plot)
    lines = [f"{number:>3}  {', '.join(group)}" for number, group in enumerate(groups, 1)]
    lines += summaries.listed("Not counted, so left out", missing)
    answer({"algorithm": algorithm, "groups": groups, "missing": missing}, lambda _: lines, as_json=args.json)


def _check(args: argparse.Namespace) -> None:
    if bool(args.run) != bool(args.adjectives or args.nouns):
        raise AdjsparkError("--run goes with --adjectives or --nouns: give both a run and a list of words.")
    if args.measure and not args.run:
        raise AdjsparkError("--measure compares words of a run, so it needs --run.")
    if args.plot and not args.points:
        raise AdjsparkError("--plot draws points, so it needs --points.")
    if args.senses and not args.distances:
        raise AdjsparkError("--senses needs the distances between senses: give them with --distances.")
    if args.baseline and (args.senses or _tuning(args)):
        raise AdjsparkError("A baseline takes no --window, --sub-window, --pair-limit or --senses.")


def _tuning(args: argparse.Namespace) -> dict[str, float]:
    given = {name: getattr(args, name) for name in ("window", "sub_window", "pair_limit")}
    return {name: value for name, value in given.items() if value is not None}


def _space(args: argparse.Namespace) -> tuple["Space", list[str]]:
    from adjspark.experiments.spaces import read_distances, read_points

    if not args.run:
        return read_points(args.points) if args.points else read_distances(args.distances), []
    from adjspark.corpus.word_list import read_word_list
    from adjspark.experiments.word_spaces import adjective_space, noun_space

    space_of = noun_space if args.nouns else adjective_space
    return space_of(args.run, read_word_list(args.nouns or args.adjectives), measure=args.measure or "lin")


def _cluster(args: argparse.Namespace, space: "Space") -> tuple[list[str], list[list[int]]]:
    """The names, and groups of their numbers."""
    if args.baseline:
        from adjspark.papers.baselines import powerset_groups, thorisson_groups

        baseline = powerset_groups if args.baseline == "powerset" else thorisson_groups
        return space.names, baseline(space.distances)
    from adjspark.papers.anchors import anchor_clusters

    names, senses = space.names, None
    if args.senses:
        words: dict[str, int] = {}
        senses = [words.setdefault(name.partition(_SENSE_MARK)[0], len(words)) for name in names]
        names = list(words)
    return names, anchor_clusters(space.distances, senses=senses, **_tuning(args))
