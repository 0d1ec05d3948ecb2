"""Measures of one adjective that bear on whether it is gradable, and on how strong it is."""

from dataclasses import dataclass

import numpy as np

from adjspark.similarity import links, prefixes
from adjspark.similarity.portraits import Portraits

RELATIONAL_ENDINGS = ("al", "ic", "ary", "ian", "ar", "ine", "oid", "ist", "ese")
QUALITY_ENDINGS = ("ful", "less", "ing", "ble", "ed", "some")


def rate(count: np.ndarray, frequency: np.ndarray) -> np.ndarray:
    return np.log((count + 0.2) / (frequency + 10))


def graded(words: Portraits) -> np.ndarray:
    return words["mild"] + words["intensified"] + words["compared"] + words["inflected"]


def own_traits(words: Portraits) -> dict[str, np.ndarray]:
    frequency = words["frequency"]
    return {
        "frequency": np.log(frequency),
        "extremity": np.log((words["extreme"] + 1) / (words["mild"] + 2)),
        "stronger": np.log((words["stronger"] + 2) / (words[f"{links.WEAKER} total"] + 2)),
        "graded": rate(graded(words), frequency),
        **{
            name: rate(words[name], frequency)
            for name in ("predicative", "approximated", "negated", "inflected")
        },
    }


@dataclass
class Probes:
    """Directions of the space that predict each trait, so that a rare word borrows from words like it.

    They are learnt from the corpus alone. Besides the traits there are "patterned", from the weaker to the
    stronger word of each intensity pattern, and "valence", from unhappy to happy.
    """

    names: list[str]
    directions: np.ndarray
    means: np.ndarray  # of the traits over the background, own and then borrowed
    spreads: np.ndarray

    def traits(self, words: Portraits) -> dict[str, np.ndarray]:
        """In standard deviations among the background's words, so that weights suit any corpus."""
        raw = self._raw(words)
        traits = {name: (raw[name] - self.means[at]) / self.spreads[at] for at, name in enumerate(raw)}
        for name, endings in (("relational ending", RELATIONAL_ENDINGS), ("quality ending", QUALITY_ENDINGS)):
            traits[name] = np.array([word.endswith(endings) for word in words.adjectives], float)
        return traits

    def _raw(self, words: Portraits) -> dict[str, np.ndarray]:
        borrowed = (words["sharp"].astype(float) @ self.directions).T
        return own_traits(words) | {
            f"like {name}": row for name, row in zip(self.names, borrowed, strict=True)
        }


def learn_probes(known: Portraits) -> Probes:
    vectors, own = known["sharp"].astype(float), own_traits(known)
    trust = np.minimum(known["frequency"] / np.quantile(known["frequency"], 0.7), 1)
    targets = np.column_stack([values - np.average(values, weights=trust) for values in own.values()])

    weaker = links.with_codes(known[links.WEAKER], known["code"]).tocoo()
    likeness = np.maximum((known["broad"][weaker.row] * known["broad"][weaker.col]).sum(axis=1), 0)
    steps = vectors[weaker.col] - vectors[weaker.row]
    patterned = _ridge(steps, np.ones((len(steps), 1)), np.sqrt(weaker.data * likeness), 3)

    negative, plain = prefixes.negations(known.adjectives, known.adjectives)
    valence = (vectors[plain] - vectors[negative]).sum(axis=0)
    directions = np.column_stack([_ridge(vectors, targets, trust, 1), patterned, valence])
    probes = Probes([*own, "patterned", "valence"], directions, np.empty(0), np.empty(0))
    raw = np.array(list(probes._raw(known).values()), float)
    probes.means, probes.spreads = raw.mean(axis=1), raw.std(axis=1) + 1e-3
    return probes


def _ridge(inputs: np.ndarray, targets: np.ndarray, importance: np.ndarray, penalty: float) -> np.ndarray:
    weighted = inputs.T * importance
    return np.linalg.solve(weighted @ inputs + penalty * np.eye(inputs.shape[1]), weighted @ targets)
