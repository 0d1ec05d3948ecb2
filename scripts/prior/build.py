"""Rebuilds the prior and the weights that join it to a corpus's evidence. See docs/prior.md."""

import argparse
from collections.abc import Collection
from pathlib import Path

import corpora
import weighing
from distilling import distil
from labels import Labels, Priors, read_labels
from teachers import consult

from adjspark.api.run import Run
from adjspark.experiments import gold
from adjspark.experiments.refitting import gold_cases
from adjspark.model import fitting, preferences, prior, weights
from adjspark.model.logistic import BIAS
from adjspark.model.reference import Reference
from adjspark.model.scale_model import Fitted, ScaleModel

ORDER, GRADABLE = "gold/demelo.order.tsv", "gold/scalrel.gradable.tsv"


def build_priors(data: Path, work: Path, labels: Labels) -> Priors:
    """Both go through a file, so that the weights are fitted to the rounded numbers that ship."""
    teachers = consult(data / "lexical", list(read_labels().senses.adjective), work / "encodings")
    for name, built in distil(teachers, labels, work / "encodings")._asdict().items():
        built.save(work / f"{name}.npz")
    prior.load_prior.cache_clear()
    preferences.load_preferences.cache_clear()
    return Priors(*(prior.load_prior(work / f"{name}.npz") for name in Priors._fields))


def build(data: Path, work: Path, withheld: Collection[str] = ()) -> tuple[prior.Prior, weights.Weights]:
    """With no label of any `withheld` word."""
    labels = read_labels().without(withheld)
    priors = build_priors(data, work, labels)
    runs = corpora.training_runs(data, work)
    trials = [weighing.Corpus(domain, run.totals, Reference.fit(run.totals)) for domain, run in runs]
    fitted, own_cases = weighing.fit_weights(trials, priors, labels)

    run = corpora.counted(data, work, "corpus")
    model = ScaleModel(
        run.totals, Fitted.of(Reference.fit(run.totals), priors.full, fitted), fitted, priors.full
    )
    for question, lists in peoples_lists(run, data).items():
        cases = fitting.pooled([own_cases[question], *gold_cases(question, model, lists)])
        fitted[question] = fitting.fit_logistic(cases, penalty=1)
    del fitted["intensity"][BIAS]  # only differences of strength mean anything
    return priors.full, fitted


def peoples_lists(run: Run, data: Path) -> dict[str, list[list[gold.Entry]]]:
    """How far to trust the prior's ratings cannot be learnt from the labels that they repeat."""
    return {
        "intensity": list(gold.gold_orders(run, data / ORDER).values()),
        "gradability": [gold.all_entries(gold.gold_classes(run, data / GRADABLE))],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds lexical/, corpus/, reviews/ and gold/")
    parser.add_argument("-o", "--work", type=Path, required=True, help="keeps the encodings and the counts")
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    built, fitted = build(args.data, args.work)
    built.save(preferences.SHIPPED)
    weights.SHIPPED.write_text(weights.weights_text(fitted))


if __name__ == "__main__":
    main()
