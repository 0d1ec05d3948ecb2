"""How often the sign of `annotate`'s valence is an opinion's polarity, beside VADER on the sentence."""

import argparse
import csv
from pathlib import Path

import numpy as np
import pandas
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

import adjspark

SIGNS = {"POS": 1, "NEG": -1}


def valences(run: adjspark.Run, gold: pandas.DataFrame) -> np.ndarray:
    """Of each row's adjective. If the sentence has it twice, their mean; and 0 if it was not found."""
    found = run.annotate(gold.sentence)
    is_wanted = found.adjective_text.str.lower() == gold.adjective.str.lower().to_numpy()[found.document]
    return found[is_wanted].groupby("document").valence.mean().reindex(gold.index).fillna(0).to_numpy()


def balanced_accuracy(scores: np.ndarray, signs: np.ndarray, credit: float) -> float:
    """`credit` is what a score of 0 earns."""
    earned = np.where(scores == 0, credit, np.sign(scores) == signs)
    return float(np.mean([earned[signs == sign].mean() for sign in SIGNS.values()]))


def report(run: adjspark.Run, path: Path) -> None:
    gold = pandas.read_csv(path, sep="\t", quoting=csv.QUOTE_NONE, keep_default_na=False)
    gold = gold[gold.polarity.isin(SIGNS)].reset_index(drop=True)
    vader, signs = SentimentIntensityAnalyzer(), gold.polarity.map(SIGNS).to_numpy()
    systems = {
        "annotate": valences(run, gold),
        "VADER": np.array([vader.polarity_scores(sentence)["compound"] for sentence in gold.sentence]),
    }
    parts = {domain: rows.index for domain, rows in gold.groupby("domain")} | {"all": gold.index}
    print(f"{'':24}", *(f"{heading:>12}" for heading in ("rows", "no sign", "none: wrong", "none: half")))
    for domain, rows in parts.items():
        for name, scores in systems.items():
            accuracies = (balanced_accuracy(scores[rows], signs[rows], credit) for credit in (0, 0.5))
            figures = (f"{figure:12.3f}" for figure in (np.mean(scores[rows] == 0), *accuracies))
            print(f"{domain:12}{name:12} {len(rows):12,}", *figures)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", help="a run folder")
    parser.add_argument("targets", type=Path, help="a TSV file with domain, adjective, polarity and sentence")
    args = parser.parse_args()
    report(adjspark.open_run(args.run), args.targets)
