"""From the teachers and the labels to a prior."""

from pathlib import Path

import numpy as np
import pandas as pd
from classifier import entry_classes, reduced
from labels import Labels, Priors
from ratings import CHANCES, NUMBERS, predict_ratings
from scipy.linalg import eigh
from scipy.sparse import csr_array
from selection import learn_preferences
from teachers import Teachers

from adjspark.model.prior import NO_PROPERTY, Prior, PriorSenses
from adjspark.model.vectors import unit_rows

FOLDS = 5
MOST_SENSES, LEAST_SHARE = 4, 0.04  # of a word with no labels
LABEL_TRUST = 0.8  # the rest of a labelled sense's strength and valence is predicted, which evens out slips
DIMENSIONS = 64


def distil(teachers: Teachers, labels: Labels, cache: Path) -> Priors:
    shares = labels.shares(teachers.words)
    folds = np.where(shares.any(axis=1), np.random.default_rng(0).integers(FOLDS, size=len(shares)), -1)
    joint = _cross_predicted(teachers, shares, folds)
    senses = _senses(teachers, labels, joint)
    definitions = _definitions(teachers, senses, joint)
    senses = _rated(teachers, labels, senses, definitions, folds[senses.word])
    vectors, property_vectors = _vectors(teachers, labels, senses, definitions)
    preferences = learn_preferences(labels, cache)

    def prior(chosen: pd.DataFrame) -> Prior:
        chosen = chosen.sort_values(["word", "share"], ascending=[True, False])
        words, sizes = np.unique(chosen.word, return_counts=True)
        table = PriorSenses(
            property=chosen.number.to_numpy(np.int16),
            is_labelled=chosen.is_labelled.to_numpy(bool),
            vector=np.rint(127 * vectors[chosen.index]).astype(np.int8),
            **{name: chosen[name].to_numpy(np.float16) for name in ("share", "side", *NUMBERS, *CHANCES)},
        )
        return Prior(
            [teachers.words[word] for word in words],
            np.r_[0, sizes.cumsum()].astype(np.int32),
            table,
            list(labels.properties.property),
            property_vectors.astype(np.float16),
            _relatedness(labels).astype(np.float16),
            (labels.properties.kind == "scale").to_numpy(),
            preferences,
        )

    return Priors(
        prior(senses[senses.is_labelled | (folds[senses.word] < 0)]), prior(senses[~senses.is_labelled])
    )


def _cross_predicted(teachers: Teachers, shares: np.ndarray, folds: np.ndarray) -> csr_array:
    """entries x classes: a labelled word from the one fold that never saw it, and any other from them all."""
    joint = csr_array((len(teachers.owners), shares.shape[1]))
    weights = np.where(folds < 0, 1 / FOLDS, 1)[teachers.owners, None]
    for fold in range(FOLDS):
        wanted = np.flatnonzero((folds == fold) | (folds < 0))
        joint += entry_classes(teachers, shares * (folds != fold)[:, None], wanted, fold).multiply(weights)
    return joint


def _senses(teachers: Teachers, labels: Labels, joint: csr_array) -> pd.DataFrame:
    """The predicted senses of every word, then the labelled ones. Both carry any label's ratings."""
    cells = joint.tocoo()
    numbers = np.where(cells.col == labels.no_class, NO_PROPERTY, cells.col // 2)
    columns = {"share": cells.data, "side": cells.data * (2 * (cells.col % 2) - 1)}
    table = pd.DataFrame({"word": teachers.owners[cells.row], "number": numbers, **columns})
    predicted = table.groupby(["word", "number"], as_index=False).sum()
    predicted["side"] /= predicted.share
    ranks = predicted.groupby("word").share.rank(method="first", ascending=False)
    predicted = predicted[(ranks == 1) | ((ranks <= MOST_SENSES) & (predicted.share >= LEAST_SHARE))]

    given = labels.senses
    labelled = pd.DataFrame(
        {
            "word": pd.Index(teachers.words).get_indexer(given.adjective),
            "number": given.number,
            "share": given.share,
            "side": np.where(given.pole == "-", -1.0, 1.0),
            "strength": given.strength,
            "valence": given.valence / 5,
            # A word's class is that of its commonest use, so its rarer senses go by their property.
            "gradability": np.where(
                given.share >= 0.5, given["class"] == "gradable", given.pole != ""
            ).astype(float),
            "membership": (given.role == "member").astype(float),
        }
    )
    predicted = predicted.merge(labelled.drop(columns=["share", "side"]), how="left")
    predicted.loc[predicted.word.isin(labelled.word) & predicted.membership.isna(), "membership"] = 0
    senses = pd.concat(
        [predicted.assign(is_labelled=False), labelled.assign(is_labelled=True)], ignore_index=True
    )
    senses.loc[~np.r_[labels.properties.kind == "scale", False][senses.number], "side"] = 0
    return senses


def _definitions(teachers: Teachers, senses: pd.DataFrame, joint: csr_array) -> np.ndarray:
    """Each sense's vector, from the definitions that were predicted to have its property."""
    entries = pd.DataFrame({"word": teachers.owners, "rank": teachers.ranks}).reset_index(names="entry")
    pairs = senses[["word", "number"]].reset_index(names="sense").merge(entries)
    last, entry = joint.shape[1] - 1, pairs.entry.to_numpy()
    left = np.where(pairs.number == NO_PROPERTY, last, 2 * pairs.number)
    weights = joint[entry, left] + joint[entry, np.minimum(left + 1, last)] + 0.01 * (pairs["rank"] == 0)
    return unit_rows(csr_array((weights.astype(np.float32), (pairs.sense, entry))) @ teachers.definitions)


def _rated(
    teachers: Teachers, labels: Labels, senses: pd.DataFrame, definitions: np.ndarray, folds: np.ndarray
) -> pd.DataFrame:
    names, word = [*NUMBERS, *CHANCES], senses.word.to_numpy()
    poles = [senses.number, senses.side >= 0]
    # What is usual on its pole, leaving out the word's own label.
    given = senses[names].where(senses.is_labelled)
    usual = (given.groupby(poles).transform("sum") - senses[names].fillna(0)) / (
        given.groupby(poles).transform("count") - senses[names].notna()
    ).clip(lower=1)
    usual["membership"] = given.membership.groupby(poles).transform("mean").fillna(0)
    share = senses.share.to_numpy()
    small = np.column_stack(
        [usual, teachers.vader[word], np.log(share), share, senses.side.abs(), senses.is_labelled]
    )
    small = (small - small.mean(axis=0)) / small.std(axis=0)
    own = [reduced(vectors, 192)[word] for vectors in (teachers.predicate_vectors, teachers.word_vectors)]
    # Repeated, so that dropout seldom hides them.
    inputs = np.hstack([*own, reduced(definitions, 128), *[small] * 8])
    targets, predicted = senses[names].to_numpy(float), np.zeros((len(senses), len(names)))
    for fold in range(FOLDS):
        weights = np.where(folds < 0, 1 / FOLDS, folds == fold)[:, None]
        predicted += weights * predict_ratings(inputs, targets, (folds >= 0) & (folds != fold), fold)
    trust = (
        senses.is_labelled.to_numpy()[:, None]
        * ~np.isnan(targets)
        * [LABEL_TRUST, LABEL_TRUST, LABEL_TRUST, 1]
    )
    rated = pd.DataFrame(trust * np.nan_to_num(targets) + (1 - trust) * predicted, columns=names)
    return senses.assign(**rated.assign(valence=rated.valence.clip(-1, 1)))


def _vectors(
    teachers: Teachers, labels: Labels, senses: pd.DataFrame, definitions: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Of the senses and of the properties, along the directions that tell properties apart but not poles."""
    meanings = reduced(definitions + 0.5 * teachers.word_vectors[senses.word], 256)
    is_given = (senses.is_labelled & (senses.number != NO_PROPERTY)).to_numpy()
    numbers = senses.number.to_numpy()
    means = pd.DataFrame(meanings[is_given]).groupby(numbers[is_given]).mean()
    means = means.reindex(range(len(labels.properties)), fill_value=0).to_numpy()
    within = np.cov((meanings[is_given] - means[numbers[is_given]]).T)
    axes = eigh(np.cov(means.T), within + 0.3 * np.eye(len(within)))[1][:, -DIMENSIONS:]
    centres = unit_rows((means - means.mean(axis=0)) @ axes)
    fields = pd.DataFrame(centres).groupby(labels.properties.field).transform("mean").to_numpy()
    centres = unit_rows(centres + fields)
    own = unit_rows((meanings - means.mean(axis=0)) @ axes)
    return unit_rows(own + 1.5 * centres[numbers] * (numbers != NO_PROPERTY)[:, None]), centres


def _relatedness(labels: Labels) -> np.ndarray:
    """Where a random walk along the links between akin properties spends its time, from each of them."""
    numbers = {name: number for number, name in enumerate(labels.properties.property)}
    links = np.zeros((len(numbers), len(numbers)))
    for number, akin in enumerate(labels.properties.akin):
        for name, _, closeness in (each.strip().rpartition(" ") for each in akin.split(",") if each):
            links[number, numbers[name]] = int(closeness) ** 2
    links += links.T
    steps = links / (links.sum(axis=1, keepdims=True) + 5)  # a walk seldom leaves by a few loose links
    return unit_rows(np.linalg.inv(np.eye(len(links)) - 0.8 * steps)).round(2)
