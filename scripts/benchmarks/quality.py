"""Scores groups, poles, orders and gradability on the gold sets, beside the peers, and ablates each module.

With --fit, also writes the weights that ship: fitted on the same corpora and all of the gold data.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import embeddings
import held_out
import numpy as np

import adjspark
from adjspark.api.run import Run
from adjspark.experiments import gold
from adjspark.model.survey import survey_of
from adjspark.model.weights import SHIPPED, weights_text
from adjspark.settings import Settings

# The whole corpus is scored. The parts teach the weights what each measure is worth in less text.
CORPORA = {"all": "*", "films": "films-*"} | {
    f"{name}-00": f"{name}-00*" for name in ("wikipedia", "fiction", "films", "economy")
}
GROUPS = ("demelo.groups.tsv", "wordnet.groups.tsv")
ORDER, GRADABLE = "demelo.order.tsv", "scalrel.gradable.tsv"
PEER_COUNTS = (300, 500, 700, 1000)
SEEDS = 3


def show(name: str, scores: list[float]) -> None:
    print(f"{name:52}", *(f"{score:7.3f}" for score in (*scores, np.mean(scores))), flush=True)


def labels_of(groups: list[list[str]]) -> dict[str, int]:
    return {word: number for number, group in enumerate(groups) for word in group}


def score_peer(name: str, cluster, golds: list[gold.Sets], top: list[str]) -> None:
    """Unguided, a peer gets whichever number of groups suits it best."""
    lists = [gold.all_entries(sets) for sets in golds]
    given = [
        held_out.pairwise_f(entries, cluster(sorted({entry.word for entry in entries}), len(sets)))
        for entries, sets in zip(lists, golds, strict=True)
    ]
    show(f"{name}, given the words and k", given)
    partitions = [cluster(top, count) for count in PEER_COUNTS]
    for view, kept in (
        ("", lambda entry: True),
        (", gold words in the top", lambda entry: entry.adjective in top),
    ):
        scores = [
            [held_out.pairwise_f(list(filter(kept, each)), labels) for each in lists] for labels in partitions
        ]
        show(f"{name}, unguided{view}", max(scores, key=sum))


def score_peers(run: Run, golds: list[gold.Sets], top: list[str], shards: list[Path], work: Path) -> None:
    def paper(words: list[str], clusters: int) -> dict[str, int]:
        return labels_of(run.group([word for word in words if word in run], clusters, "paper"))

    score_peer("1993 method", paper, golds, top)
    words = sorted({entry.word for sets in golds for entry in gold.all_entries(sets)} | set(top))
    for name, vectors in (
        ("word2vec", embeddings.word2vec_vectors(shards, words, work / "word2vec.bin")),
        ("all-mpnet-base-v2", embeddings.pretrained_vectors(words)),
    ):
        score_peer(
            name, lambda words, k, known=vectors: embeddings.average_linkage(known, words, k), golds, top
        )


def score_default(runs: list[Run], folder: Path, top: list[str]) -> None:
    folds = held_out.GroupFolds(
        [(r.results.judgements, [gold.gold_groups(r, folder / n) for n in GROUPS]) for r in runs]
    )
    show("blend, given the words and k", [folds.given_words(which, SEEDS) for which in range(len(GROUPS))])
    for view, scores in zip(("", ", gold words in the top"), folds.unguided(top), strict=True):
        show(f"blend, unguided{view}", scores)
    for name, score, read, path in (
        ("three-way ordering accuracy", held_out.ordering_accuracy, gold.gold_orders, ORDER),
        ("same or opposite pole, balanced accuracy", held_out.pole_accuracy, gold.gold_poles, GROUPS[1]),
        ("gradability, balanced accuracy", held_out.gradability_accuracy, gold.gold_classes, GRADABLE),
    ):
        print(f"{name:68} {score([(run, read(run, folder / path)) for run in runs]):7.3f}", flush=True)


def ablate(run: Run, golds: list[gold.Sets]) -> None:
    """One clustering's F is noisy, so the pairs' average precision is the steadier guide."""
    print("\nAblation, refitted on the whole corpus alone")
    for without in ([], *([module] for module in run.modules("blend"))):
        folds = held_out.GroupFolds(
            [(replace(run.results.judgements, survey=survey_of(run.totals, without)), golds)]
        )
        name = f"without {without[0]}" if without else "every module"
        show(f"{name}: F", [folds.given_words(which, SEEDS) for which in range(len(golds))])
        show(f"{name}: average precision", [folds.average_precision(which) for which in range(len(golds))])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("gold", type=Path)
    parser.add_argument(
        "-o", "--work", type=Path, required=True, help="keeps the runs and word2vec's vectors"
    )
    parser.add_argument("--parts", nargs="*", choices=("blend", "peers", "ablation"), help="default: all")
    parser.add_argument("--fit", action="store_true")
    args = parser.parse_args()
    parts = ("blend", "peers", "ablation") if args.parts is None else args.parts
    runs = [
        adjspark.extract(sorted(args.corpus.glob(glob)), args.work / name) for name, glob in CORPORA.items()
    ]
    if args.fit:
        paths = {"order": [args.gold / ORDER], "gradable": [args.gold / GRADABLE]}
        refit = adjspark.fit_weights(runs, groups=[args.gold / name for name in GROUPS], **paths)
        SHIPPED.write_text(weights_text(refit.weights))
    golds = [gold.gold_groups(runs[0], args.gold / name) for name in GROUPS]
    top = runs[0].totals.most_frequent(Settings.top, Settings.min_count)
    print(f"{'Pairwise F; closed-class words are left out':52}  demelo wordnet    mean")
    if "blend" in parts:
        score_default(runs, args.gold, top)
    if "peers" in parts:
        score_peers(runs[0], golds, top, sorted(args.corpus.glob("*")), args.work)
    if "ablation" in parts:
        ablate(runs[0], golds)


if __name__ == "__main__":
    main()
