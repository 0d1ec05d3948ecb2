"""All that the model knows of some adjectives, and the features of one word that its weights apply to."""

from dataclasses import dataclass, replace

import numpy as np

from adjspark.english.affixes import QUALITY_ENDINGS, RELATIONAL_ENDINGS
from adjspark.model.features import WordFeatures
from adjspark.model.logistic import Features
from adjspark.model.rows import Rows
from adjspark.model.senses import Meanings, Senses
from adjspark.model.traits import Traits

PLAIN_STRENGTH = 4  # the prior's rating of a pole's basic word


@dataclass
class Words(Rows):
    """Each in one sense, which is its main one unless `in_senses` gave it another."""

    features: WordFeatures
    meanings: Meanings
    traits: Traits

    @property
    def adjectives(self) -> list[str]:
        return self.features.counts.adjectives

    @property
    def frequency(self) -> np.ndarray:
        return self.features.counts.frequency

    @property
    def sense(self) -> Senses:
        return self.meanings.main

    @property
    def weights(self) -> np.ndarray:
        """Common words lead, or else rare ones would outvote "clean" and "dirty"."""
        return self.frequency**0.8

    def in_senses(self, senses: Senses) -> "Words":
        return replace(self, meanings=replace(self.meanings, main=senses))


def strength_features(words: Words) -> Features:
    sense, traits = words.sense, words.traits
    is_rated = sense.is_known & (sense.side != 0)
    rating = is_rated * (sense.strength - PLAIN_STRENGTH)
    names = ("frequency", "like_extremity", "like_patterns", "like_strength")
    corpus = {name: getattr(traits, name) for name in names}
    # These two mean the same in any corpus, so they are not standardised.
    corpus |= {
        "extremity": words.features.counts.grading.extremity,
        "patterns": words.features.around.standing,
    }
    return {"prior": rating, "unrated": ~is_rated, **corpus, **_only_for(~is_rated, "unrated", corpus)}


def gradability_features(words: Words) -> Features:
    traits, adjectives, prior = words.traits, words.adjectives, words.meanings.gradability
    corpus = {name: getattr(traits, name) for name in ("graded", "compared", "predicative", "like_graded")}
    spelling = {
        "relational ending": np.array([word.endswith(RELATIONAL_ENDINGS) for word in adjectives]),
        "quality ending": np.array([word.endswith(QUALITY_ENDINGS) for word in adjectives]),
    }
    is_unknown = prior == 0
    common = {
        "graded, common": traits.graded * words.features.counts.reliability,
        "frequency": traits.frequency,
    }
    return {
        "prior": prior,
        "unknown": is_unknown,
        **corpus,
        **common,
        **_only_for(is_unknown, "unknown", corpus | spelling),
    }


def valence_features(words: Words) -> Features:
    """For a sense that the prior lacks."""
    own = {
        name: getattr(words.traits, name) for name in ("like_valence", "listed_valence", "neighbours_valence")
    }
    return own | _only_for(words.features.counts.reliability, "common", own)


def _only_for(holds: np.ndarray, case: str, features: Features) -> Features:
    return {f"{name}, {case}": values * holds for name, values in features.items()}
