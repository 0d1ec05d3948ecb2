"""The model-labelled senses and properties in labels/, which labels/README.md describes."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from adjspark.model.prior import Prior

FOLDER = Path(__file__).with_name("labels")


class Labels(NamedTuple):
    """A sense's class is its property and pole: 2 * property, plus 1 on the right pole or in a set."""

    properties: pd.DataFrame
    senses: pd.DataFrame  # with `number` for the property's row, and `target` for the class

    @property
    def no_class(self) -> int:
        """The class of a sense that has none of the properties."""
        return 2 * len(self.properties)

    def shares(self, words: list[str]) -> np.ndarray:
        """words x classes. A word with no labels has a row of zeros."""
        table = np.zeros((len(words), self.no_class + 1), np.float32)
        rows = pd.Index(words).get_indexer(self.senses.adjective)
        np.add.at(table, (rows, self.senses.target), self.senses.share)
        return table / np.maximum(table.sum(axis=1, keepdims=True), 1e-6)

    def without(self, words: Collection[str]) -> "Labels":
        return self._replace(senses=self.senses[~self.senses.adjective.isin(set(words))])


class Priors(NamedTuple):
    full: Prior
    held_out: Prior  # each word as it is predicted without its own labels, for fitting the model's weights


def read_tsv(name: str) -> pd.DataFrame:
    return pd.read_csv(FOLDER / name, sep="\t", keep_default_na=False, na_values={"strength": [""]})


def read_labels() -> Labels:
    properties, senses = read_tsv("properties.tsv"), read_tsv("senses.tsv")
    senses["number"] = pd.Index(properties.property).get_indexer(senses.property)
    assert ((senses.number < 0) == (senses.property == "")).all(), "a sense names an unknown property"
    senses["target"] = np.where(
        senses.number < 0, 2 * len(properties), 2 * senses.number + (senses.pole != "-")
    )
    senses["share"] /= 100
    return Labels(properties, senses)
