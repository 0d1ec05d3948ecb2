"""Times the two papers' methods on a run folder's most frequent adjectives, on one core.

python scripts/benchmarks/papers.py RUN [--judges FILE] [--adjectives 2000 3000 10000]
"""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from adjspark.experiments.outputs import write_rows
from scipy.stats import kendalltau

import adjspark
from adjspark.clustering.exchange import PhiSearch
from adjspark.clustering.labels import groups_of
from adjspark.counts import kinds
from adjspark.counts.matrices import CountMatrices
from adjspark.experiments.judges import load_panel
from adjspark.papers.dissimilarity import paper_distances
from adjspark.papers.kendall import kendall_tau
from adjspark.results.selection import choose, load_matrices
from adjspark.settings import Settings

SAMPLED_PAIRS = 300
ANCHORED, CLUSTERS = 3000, 700
COMMAND = [sys.executable, "-c", "import sys; from adjspark.cli.main import main; sys.exit(main())"]


def timed(function, *args, **kwargs):
    start = time.perf_counter()
    result = function(*args, **kwargs)
    return result, time.perf_counter() - start


def most_frequent(run: adjspark.Run, count: int) -> CountMatrices:
    adjectives = choose(run.totals, Settings.of(top=count, min_count=1), None).adjectives
    return load_matrices(run.totals, adjectives, [kinds.NOUN, kinds.STACK])


def time_kendall(profiles: CountMatrices) -> None:
    counts = profiles.table(kinds.NOUN).counts
    size = counts.shape[0]
    kendall_tau(counts[:2])  # compiles, or loads the compiled kernel
    tau, seconds = timed(kendall_tau, counts)
    generator = np.random.default_rng(0)
    peer_seconds = difference = 0.0
    for _ in range(SAMPLED_PAIRS):
        pair = generator.choice(size, 2, replace=False)
        result, taken = timed(kendalltau, *counts[pair].toarray())
        peer_seconds += taken / SAMPLED_PAIRS * size * (size - 1) / 2
        difference = max(difference, abs(np.nan_to_num(result.statistic) - tau[tuple(pair)]))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**30 if sys.platform == "darwin" else 2**20)
    print(
        f"Kendall, {size:,} adjectives x {counts.shape[1]:,} nouns, {counts.nnz:,} cells: {seconds:.2f} s, "
        f"{peer_seconds / seconds:,.0f} times as fast as SciPy ({peer_seconds:,.0f} s, from {SAMPLED_PAIRS} "
        f"pairs); largest difference {difference:.0e}; peak memory so far {peak:.1f} GB"
    )


def time_clustering(profiles: CountMatrices) -> None:
    distances = paper_distances(profiles, without=["stacks"])
    adjspark.anchor_clusters(distances[:5, :5])
    clusters, seconds = timed(adjspark.anchor_clusters, distances)
    print(f"Anchors, {len(distances):,} adjectives: {seconds:.2f} s, {len(clusters):,} clusters")
    search = PhiSearch(paper_distances(profiles), min(CLUSTERS, len(distances)))
    search(0, 0)
    print(f"Exchange, {search.clusters} clusters: {timed(search, 0, 1)[1]:.2f} s a restart")


def time_report(judges: str) -> None:
    """The first judge's groups stand in for a system's."""
    panel = load_panel(judges)
    groups = groups_of(panel.partitions[0])
    with tempfile.TemporaryDirectory() as folder:
        table = str(Path(folder) / "groups.tsv")
        rows = [[str(number), panel.words[row]] for number, group in enumerate(groups) for row in group]
        write_rows(table, [["group", "word"], *rows])
        command = [*COMMAND, "evaluate", table, "--judges", judges, "--plots", folder]
        _, seconds = timed(subprocess.run, command, check=True, stdout=subprocess.DEVNULL)
    print(
        f"Full report with plots and 20,000 random partitions, {len(panel.judges)} judges of "
        f"{len(panel.words)} words: {seconds:.2f} s as a whole process"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run")
    parser.add_argument("--judges", help="a judges' table, to time the full report")
    parser.add_argument("--adjectives", type=int, nargs="+", default=[2000, 3000], help="sizes for Kendall")
    args = parser.parse_args()
    run = adjspark.open_run(args.run)
    for count in args.adjectives:
        time_kendall(most_frequent(run, count))
    time_clustering(most_frequent(run, ANCHORED))
    if args.judges:
        time_report(args.judges)


if __name__ == "__main__":
    main()
