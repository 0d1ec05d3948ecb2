"""Fits the weights that join the corpus's evidence to the prior.

With every word labelled the prior would always be right, and the corpus would get no weight. So each corpus
is read with priors in which some words are only predicted, some unknown, and a few given another's senses.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd
from labels import Labels, Priors, read_tsv
from network import fit_network

from adjspark.model import fitting, senses
from adjspark.model.logistic import BIAS, network_output
from adjspark.model.prior import NO_PROPERTY, Prior, PriorSenses
from adjspark.model.reference import Reference
from adjspark.model.scale_model import Fitted, ScaleModel
from adjspark.model.weights import PRIOR, Weights
from adjspark.model.words import Words, valence_features
from adjspark.store.totals import Totals

DRAWS = 3
TREATMENTS = {"labelled": 0.72, "predicted": 0.15, "unknown": 0.12, "swapped": 0.01}
UNKNOWN_PROPERTIES = 0.02
UNAMBIGUOUS = 0.85  # a sense with this share in English at large is taken to have it in every corpus
IN_USE = 0.15  # the share of a word's uses at which a sense belongs on a scale
PAIRED_WORDS = 900
OMISSION_COST, STRAY_COST = 12, 8

Sample = tuple[ScaleModel, Words, pd.DataFrame]  # labelled words, with their labels


class Corpus(NamedTuple):
    domain: str  # as in labels/usage.tsv
    totals: Totals
    reference: Reference


class Trial(NamedTuple):
    alone: ScaleModel  # of the corpus, with no prior
    truth: pd.DataFrame  # the labelled senses, with their shares in this corpus
    evidence: senses.Evidence | None = None
    prior: Prior | None = None

    def model(self) -> ScaleModel:
        if self.prior is None:
            return self.alone
        fitted = replace(self.alone.fitted, reference=self.evidence.reference)
        fitted = fitted.with_prior(self.evidence, self.prior, self.alone.weights)
        return replace(self.alone, fitted=fitted, given_prior=self.prior)


def fit_weights(
    corpora: list[Corpus], priors: Priors, labels: Labels
) -> tuple[Weights, dict[str, fitting.Cases]]:
    """Also returns the cases of intensity and gradability, which people's judgements are then added to."""
    generator, alone, mixed = np.random.default_rng(0), [], []
    weights: Weights = {}  # shared by all the models, and filled in a question at a time
    for corpus in corpora:
        fitted = Fitted.of(replace(corpus.reference, without=[PRIOR]), None, weights)
        alone.append(Trial(ScaleModel(corpus.totals, fitted, weights), _truth(labels, corpus)))
    samples = list(map(_main_senses, alone))
    weights["corpus groups"] = _fit_groups("corpus groups", samples, generator)

    for trial, corpus in zip(alone, corpora, strict=True):
        evidence = trial.alone.fitted.evidence(corpus.reference.words, weights)._replace(
            reference=corpus.reference
        )
        mixed += [
            trial._replace(evidence=evidence, prior=_mixed(corpus, priors, generator)) for _ in range(DRAWS)
        ]
    for _ in range(2):  # the second time on the usage that the first weights give
        weights |= _fit_senses(mixed, weights)
    samples += map(_main_senses, mixed)
    weights["groups"] = _fit_groups("groups", samples[len(alone) :], generator)
    weights["valence"] = _fit_valence(samples)
    poles = [cases for sample in samples for cases in _pole_cases(*sample)]
    weights["poles"] = fitting.fit_logistic(fitting.pooled(poles), penalty=1)
    return weights, {
        "intensity": fitting.pooled([cases for sample in samples for cases in _intensity_cases(*sample)]),
        "gradability": fitting.pooled([_gradability_cases(*sample) for sample in samples]),
    }


def _truth(labels: Labels, corpus: Corpus) -> pd.DataFrame:
    usage = read_tsv("usage.tsv").query("corpus == @corpus_name", local_dict={"corpus_name": corpus.domain})
    usage = usage[usage.adjective.isin(labels.senses.adjective)].drop(columns="corpus")
    usage = usage.groupby(["adjective", "property"], as_index=False).sum()
    usage["number"] = pd.Index(labels.properties.property).get_indexer(usage.property)
    seen = usage.assign(share=usage.share / 100).merge(labels.senses.drop(columns="share"), how="left")
    is_plain = labels.senses.groupby("adjective").share.transform("max") >= UNAMBIGUOUS
    truth = pd.concat([seen, labels.senses[is_plain & ~labels.senses.adjective.isin(usage.adjective)]])
    truth["word"] = pd.Index(corpus.reference.adjectives).get_indexer(truth.adjective)
    return truth[truth.word >= 0].reset_index(drop=True)


def _mixed(corpus: Corpus, priors: Priors, generator: np.random.Generator) -> Prior:
    words = corpus.reference.adjectives
    treatment = generator.choice(list(TREATMENTS), len(words), p=list(TREATMENTS.values()))
    hidden = np.flatnonzero(generator.random(len(priors.full.names)) < UNKNOWN_PROPERTIES)
    owners, parts, commonness = [], [], np.sqrt(corpus.reference.words.counts.frequency)
    for name, prior, spelt in (
        ("labelled", priors.full, words),
        ("predicted", priors.held_out, words),
        (
            "swapped",
            priors.full,
            generator.choice(words, len(words), p=commonness / commonness.sum()).tolist(),
        ),
    ):
        places, found = prior.senses_of(spelt)
        has_hidden = np.bincount(places, found.share * np.isin(found.property, hidden), len(words)) > 0.5
        kept = np.flatnonzero(
            (treatment[places] == name) & ~has_hidden[places] & ~np.isin(found.property, hidden)
        )
        owners.append(places[kept])
        parts.append(found.take(kept))
    every = np.concatenate(owners)
    starts = np.r_[0, np.bincount(every, minlength=len(words)).cumsum()]
    table = PriorSenses.concatenate(parts).take(np.argsort(every, kind="stable"))
    return replace(priors.full, words=words, starts=starts, senses=table)


def _fit_senses(trials: list[Trial], earlier: Weights) -> Weights:
    parts, targets, members, offset = [], [], [], 0
    for trial in trials:
        evidence, prior = trial.evidence, trial.prior
        usage = (
            trial.model().fitted.usage
            if "senses" in earlier
            else senses.general_usage(evidence.reference, prior)
        )
        found = senses.candidates(evidence, usage, prior)
        kept = np.flatnonzero(np.isin(found.owners, trial.truth.word))
        rows = pd.DataFrame({"word": found.owners[kept], "number": found.senses.property[kept]}).merge(
            trial.truth, how="left"
        )
        share = rows.share.fillna(0).to_numpy() * (rows.number != NO_PROPERTY).to_numpy()
        # Uses in a sense that is no candidate count as having no property.
        rest = np.maximum(1 - np.bincount(rows.word, share)[rows.word], 0)
        targets.append(np.where(rows.number == NO_PROPERTY, rest, share))
        is_misplaced = found.senses.side[kept] * np.where(rows.pole == "-", -1, 1) < 0
        members.append(((rows.role == "member") & (share >= IN_USE) & ~is_misplaced).to_numpy())
        features = {name: values[kept].astype(np.float32) for name, values in found.features.items()}
        parts.append(senses.Candidates(found.owners[kept] + offset, found.senses.take(kept), features))
        offset += len(evidence.words)
    every = senses.Candidates(
        np.concatenate([part.owners for part in parts]),
        senses.Senses.concatenate([part.senses for part in parts]),
        {name: np.concatenate([part.features[name] for part in parts]) for name in parts[0].features},
    )
    weights = fit_network("senses", every.features, np.concatenate(targets), every.owners)
    scores = np.exp(network_output(every.features, weights, "senses").astype(float))
    share = scores / np.bincount(every.owners, scores)[every.owners]
    likely = (share > 0.05) & (every.senses.property != NO_PROPERTY)
    features = {
        name: values[likely] for name, values in senses.membership_features(every.features, share).items()
    }
    return weights | fit_network("membership", features, np.concatenate(members)[likely])


def _main_senses(trial: Trial) -> Sample:
    """The labelled words, each in the model's sense if that is in use, or else in its commonest."""
    truth, model = trial.truth, trial.model()
    words = model.reference_words()
    is_chosen = (
        (truth.number == words.sense.property[truth.word])
        & (truth.number != NO_PROPERTY)
        & (truth.share >= IN_USE)
    )
    main = truth.loc[(truth.share + is_chosen).groupby(truth.word).idxmax()].dropna(subset="role")
    return model, words.take(main.word), main.reset_index(drop=True)


def _fit_valence(samples: list[Sample]) -> dict[str, float]:
    tables, targets = [], []
    for _, words, truth in samples:
        features = valence_features(words) | {BIAS: np.ones(len(words))}
        tables.append(np.column_stack(list(features.values()))[~words.sense.is_known])
        targets.append(truth.valence[~words.sense.is_known] / 5)
    return dict(
        zip(features, np.linalg.lstsq(np.vstack(tables), np.concatenate(targets))[0].tolist(), strict=True)
    )


def _fit_groups(question: str, samples: list[Sample], generator: np.random.Generator) -> dict[str, float]:
    cases = fitting.pooled([_group_cases(question, *sample, generator) for sample in samples])
    return fitting.fit_logistic(cases, penalty=1)


def _group_cases(
    question: str, model: ScaleModel, words: Words, truth: pd.DataFrame, generator: np.random.Generator
) -> fitting.Cases:
    """Common words count for more, but large scales not in proportion. Most noes are dropped at random."""
    weight = words.frequency**0.3
    rows = np.sort(
        generator.choice(len(words), min(PAIRED_WORDS, len(words)), False, weight**2 / (weight**2).sum())
    )
    groups = np.where(truth.role == "member", truth.number, truth.number.max() + 1 + np.arange(len(truth)))[
        rows
    ]
    chosen = words.take(rows)
    cases = fitting.cases_of(question, model, chosen, groups)
    first, second = np.triu_indices(len(rows), 1)
    weight = weight[rows] / np.sqrt(np.bincount(groups, weight[rows])[groups])
    smooth = chosen.features.around.smooth
    is_close = ((smooth @ smooth.T)[first, second] > 0.25) | (cases.features.get("shared senses", 0) > 0)
    rate = np.where(cases.answers | is_close, 0.6, 0.02)
    importance = weight[first] * weight[second]
    importance *= 1000 / importance[cases.answers].sum() / rate
    # Leaving out a common word is a fault, but a rare one is not missed, and may spoil its scale.
    unlabelled = np.where(chosen.sense.is_labelled, 0, chosen.features.counts.reliability)
    is_omissible = cases.answers * cases.features.get("same property", 0)
    importance *= 1 + OMISSION_COST * is_omissible * np.maximum(unlabelled[first], unlabelled[second])
    importance *= 1 + STRAY_COST * ~cases.answers * cases.features.get("same property, unlabelled, rare", 0)
    return cases._replace(importance=importance).only(generator.random(len(rate)) < rate)


def _scales(words: Words, truth: pd.DataFrame, by: list[str]) -> Iterator[tuple[Words, pd.DataFrame]]:
    members = truth[(truth.role == "member") & (truth.pole != "")].assign(uses=pd.Series(words.frequency))
    for _, scale in members.sort_values("uses", ascending=False).groupby(by):
        if len(scale) >= 4:
            yield words.take(scale.index[:25]), scale[:25]


def _pole_cases(model: ScaleModel, words: Words, truth: pd.DataFrame) -> Iterator[fitting.Cases]:
    for members, scale in _scales(words, truth, ["number"]):
        cases = fitting.cases_of("poles", model, members, scale.pole.to_numpy(str))
        yield cases._replace(importance=cases.importance / len(scale))


def _intensity_cases(model: ScaleModel, words: Words, truth: pd.DataFrame) -> Iterator[fitting.Cases]:
    """Only pairs with an unrated word: of the others, the prior merely repeats the labels."""
    for members, scale in _scales(words, truth, ["number", "pole"]):
        ranks = scale.strength.round().to_numpy()
        first, second = np.nonzero(ranks[:, None] != ranks)
        is_unrated = ~members.sense.is_known
        cases = fitting.cases_of("intensity", model, members, ranks)
        yield cases._replace(importance=cases.importance / len(scale)).only(
            is_unrated[first] | is_unrated[second]
        )


def _gradability_cases(model: ScaleModel, words: Words, truth: pd.DataFrame) -> fitting.Cases:
    is_gradable = np.where(truth.share >= UNAMBIGUOUS, truth["class"] == "gradable", truth.pole != "")
    return fitting.cases_of("gradability", model, words, is_gradable).only(~words.sense.is_labelled)
