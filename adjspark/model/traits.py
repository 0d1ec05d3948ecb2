"""Measures of one adjective that bear on whether it is gradable, and on how strong it is."""

from dataclasses import dataclass

import numpy as np

from adjspark.english.affixes import QUALITY_ENDINGS, RELATIONAL_ENDINGS
from adjspark.model import links, prefixes
from adjspark.model.blend import probability
from adjspark.model.portraits import Portraits

BORROWED_ADVERBS = 4  # how many of its own adverbs it takes to match what similar words say of a word


def graded(words: Portraits) -> np.ndarray:
    return words["extreme"] + words["mild"] + words["intensified"] + words["compared"] + words["inflected"]


def _own_traits(words: Portraits) -> dict[str, np.ndarray]:
    counts = {"graded": graded(words), "predicative": words["predicative"], "inflected": words["inflected"]}
    return {
        "frequency": np.log(words["frequency"]),
        "extremity": np.log((words["extreme"] + 0.5) / (words["mild"] + 1)),
        "length": np.log([len(word) for word in words.adjectives]),
        **{name: np.log((count + 0.2) / (words["frequency"] + 10)) for name, count in counts.items()},
    }


@dataclass
class Probes:
    """Directions of the space that predict traits, so that a rare word borrows from words like it.

    They are learnt from the corpus alone. "like patterned" runs from the weaker to the stronger word of its
    intensity patterns, and "like valence" from unhappy to happy.
    """

    directions: dict[str, np.ndarray]
    usual_extremity: float
    means: dict[str, float]  # over the background
    spreads: dict[str, float]

    def traits(self, words: Portraits) -> dict[str, np.ndarray]:
        """In standard deviations among the background's words, so that weights suit any corpus."""
        traits = {
            name: (raw - self.means[name]) / self.spreads[name] for name, raw in self.raw(words).items()
        }
        for name, endings in (("relational ending", RELATIONAL_ENDINGS), ("quality ending", QUALITY_ENDINGS)):
            traits[name] = np.array([word.endswith(endings) for word in words.adjectives], float)
        return traits

    def raw(self, words: Portraits) -> dict[str, np.ndarray]:
        vectors = words["sharp"].astype(float)
        traits = _own_traits(words) | {f"like {name}": vectors @ way for name, way in self.directions.items()}
        extreme = BORROWED_ADVERBS * probability(traits["like extremity"] + self.usual_extremity)
        traits["extremity"] = np.log(
            (words["extreme"] + extreme) / (words["mild"] + BORROWED_ADVERBS - extreme)
        )
        return traits


def learn_probes(known: Portraits) -> Probes:
    vectors, own = known["sharp"].astype(float), _own_traits(known)
    trust = np.minimum(known["frequency"] / np.quantile(known["frequency"], 0.7), 1)
    trusts = dict.fromkeys(("frequency", "graded", "predicative"), trust)
    trusts["extremity"] = np.clip((known["extreme"] + known["mild"]) / 15, 1e-3, 1)
    usual = {name: float(np.average(own[name], weights=trust)) for name, trust in trusts.items()}
    directions = {name: _ridge(vectors, own[name] - usual[name], trust, 1) for name, trust in trusts.items()}

    weaker = links.with_codes(known[links.WEAKER], known["code"]).tocoo()
    likeness = np.maximum((known["broad"][weaker.row] * known["broad"][weaker.col]).sum(axis=1), 0)
    steps = vectors[weaker.col] - vectors[weaker.row]
    directions["patterned"] = _ridge(steps, np.ones(len(steps)), np.sqrt(weaker.data * likeness), 3)

    negative, plain = prefixes.negations(known.adjectives, known.adjectives)
    directions["valence"] = (vectors[plain] - vectors[negative]).sum(axis=0)

    probes = Probes(directions, usual["extremity"], {}, {})
    for name, values in probes.raw(known).items():
        probes.means[name], probes.spreads[name] = float(values.mean()), float(values.std()) + 1e-3
    return probes


def _ridge(inputs: np.ndarray, targets: np.ndarray, importance: np.ndarray, penalty: float) -> np.ndarray:
    weighted = inputs.T * importance
    return np.linalg.solve(weighted @ inputs + penalty * np.eye(inputs.shape[1]), weighted @ targets)
