"""Scores the default method on the gold sets beside all-mpnet-base-v2, and ablates each module."""

import argparse
import sys
from pathlib import Path
from unittest import mock

sys.path.append(str(Path(__file__).parents[1] / "prior"))

import build
import corpora
import embeddings
import gold_scores as scores
import pandas as pd
import robustness
from gold_scores import GoldWord

import adjspark
from adjspark.api.run import Run
from adjspark.clustering.restarts import best_partition
from adjspark.experiments import gold
from adjspark.model.grouping import blend_search
from adjspark.model.scale_model import ScaleModel
from adjspark.results.words import counted_forms
from adjspark.settings import Settings

PEER_COUNTS = (200, 300, 500, 700, 1000)


def show(name: str, *figures: float) -> None:
    print(
        f"{name:72}",
        *(f"{each:6}" if isinstance(each, int) else f"{each:6.3f}" for each in figures),
        flush=True,
    )


def clustered(data: Path, work: Path, name: str, **settings) -> Run:
    corpora.counted(data, work, name)
    return adjspark.cluster(work / name, **settings)


def hotel_f(run: Run, hotels: list[GoldWord]) -> float:
    return scores.b_cubed_f(hotels, scores.group_numbers(run, [each.word for each in hotels]))


def reviews(data: Path, work: Path, hotels: list[GoldWord]) -> None:
    for name, without in (("corpus alone", ["prior"]), ("default", [])):
        run = clustered(data, work, "reviews", without=without)
        show(
            f"hotels, {name}: B-cubed F; right side; right order",
            hotel_f(run, hotels),
            *scores.sides_and_order(run, hotels),
        )
    show("50 senses chosen rightly: by the noun; without it", *scores.senses_chosen(run))
    top = run.totals.most_frequent(Settings.top, Settings.min_count)
    vectors = embeddings.pretrained_vectors(top)
    peer = (embeddings.average_linkage(vectors, top, count) for count in PEER_COUNTS)
    show(
        "hotels, mpnet at its best number of groups: B-cubed F",
        max(scores.b_cubed_f(hotels, each) for each in peer),
    )
    for size in (1000, 8000):
        sample = robustness.clustered(
            corpora.shuffled_records(data, "reviews")[:size], work, f"reviews-{size}"
        )
        seen = [each for each in hotels if each.word in sample.results.membership]
        show(
            f"hotels, {size} reviews: B-cubed F over the {len(seen)} gold words grouped",
            hotel_f(sample, seen),
        )


def general(data: Path, work: Path, _: list[GoldWord]) -> None:
    run, folder = clustered(data, work, "corpus"), data / "gold"
    usas = gold.gold_groups(run, folder / "usas.groups.tsv")
    words = sorted({entry.word for entry in gold.all_entries(usas)})
    peer = embeddings.average_linkage(embeddings.pretrained_vectors(words), words, len(usas))
    show(
        "usas, given the words and k: pairwise F; mpnet's",
        scores.pairwise_f(usas, scores.given_words(run, usas)),
        scores.pairwise_f(usas, peer),
    )
    fields = pd.read_csv(folder / "usas.groups.tsv", sep="\t", dtype=str, keep_default_na=False)
    fields[fields.pole.isin(["+", "-"])].to_csv(work / "usas.poles.tsv", sep="\t", index=False)
    show(
        "usas, poles: balanced accuracy",
        scores.pole_accuracy(run, gold.gold_poles(run, work / "usas.poles.tsv")),
    )
    counts = corpora.counted(data, work, "corpus")  # with no stored scales, whose weights saw all of the gold
    show(
        "demelo, order: cross-validated accuracy",
        scores.order_accuracy(counts, gold.gold_orders(run, data / build.ORDER)),
    )
    show(
        "scalrel, gradability: cross-validated balanced accuracy",
        scores.gradability_accuracy(counts, gold.gold_classes(run, data / build.GRADABLE)),
    )
    socal = pd.read_csv(folder / "socal.valence.tsv", sep="\t", keep_default_na=False)
    ours = socal.adjective.map(scores.valences(run, list(socal.adjective)))
    show(f"socal, valence: Pearson's r over the {ours.count()} counted words", ours.corr(socal.valence))
    for name in ("demelo", "wordnet"):
        sets = gold.gold_groups(run, folder / f"{name}.groups.tsv")
        found = (
            scores.given_words(run, sets, **how) for how in ({"without": ["prior"]}, {"method": "paper"})
        )
        show(
            f"{name} groups, given the words and k: corpus alone; 1993 method",
            *(scores.pairwise_f(sets, each) for each in found),
        )


def stability(data: Path, work: Path, hotels: list[GoldWord]) -> None:
    whole, records = clustered(data, work, "reviews"), corpora.shuffled_records(data, "reviews")
    halves = [robustness.clustered(records[at::2], work, f"half-{at}") for at in (0, 1)]
    show(
        "two halves: Dice; changes that diff reports",
        robustness.dice(whole, *halves),
        robustness.changes(*halves),
    )
    found = robustness.planted(whole, halves[0], records[1::2], hotels, work)
    show("10 words given new meanings: found used differently; found moved", *found)
    show(
        "20 invented words that reach their pole, in each draw",
        *robustness.invented(whole, records, hotels, work),
    )


def unguided_f(model: ScaleModel, hotels: list[GoldWord]) -> float:
    """As a default run groups, without storing a snapshot."""
    words = model.transform(model.totals.most_frequent(Settings.top, Settings.min_count))
    best = best_partition(
        blend_search(model, words, model.same_property(words), None), Settings.restarts, seed=0
    )
    homes = dict(zip(words.adjectives, best.labels.tolist(), strict=True))
    forms = counted_forms(model.totals, [each.word for each in hotels])
    return scores.b_cubed_f(hotels, {word: homes[form] for word, form in forms.items() if form in homes})


def withheld(data: Path, work: Path, hotels: list[GoldWord]) -> None:
    words, totals = [each.word for each in hotels], corpora.counted(data, work, "reviews").totals
    prior, weights = build.build(data, work, withheld={*words, *counted_forms(totals, words).values()})
    with mock.patch("adjspark.model.scale_model.load_prior", return_value=prior):
        model = ScaleModel.fit(totals, weights)
        show("hotels, with the gold words' labels withheld: B-cubed F", unguided_f(model, hotels))


def ablation(data: Path, work: Path, hotels: list[GoldWord]) -> None:
    run = corpora.counted(data, work, "reviews")
    for module in (None, *run.modules("blend")[1:]):
        models = [run.results.model_without({module, prior} - {None}) for prior in (None, "prior")]
        show(
            f"hotels without {module or 'nothing'}: B-cubed F; with the corpus alone",
            *(unguided_f(model, hotels) for model in models),
        )


def main() -> None:
    parts = {part.__name__: part for part in (reviews, general, stability, withheld, ablation)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds lexical/, corpus/, reviews/ and gold/")
    parser.add_argument("-o", "--work", type=Path, required=True, help="keeps the runs and the encodings")
    parser.add_argument("--parts", nargs="*", choices=parts, default=list(parts), help="default: all")
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    for name in args.parts:
        parts[name](args.data, args.work, scores.read_scales(args.data / "gold/hotels.scales.txt"))


if __name__ == "__main__":
    main()
