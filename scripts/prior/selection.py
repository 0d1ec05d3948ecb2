"""Learns selectional preferences from each sense's few typical nouns, so that they reach any common noun."""

from pathlib import Path

import encoders
import numpy as np
import pandas as pd
import torch
from classifier import reduced
from labels import Labels
from torch import nn

from adjspark.extraction.lexicon import load_lexicon
from adjspark.model.preferences import Preferences

NOUNS, DIMENSIONS, HIDDEN = 16_000, 48, 384
STEPS, AT_ONCE, RIVALS, RATE = 2000, 512, 1024, 4e-3
OWN_HIDDEN = 0.2  # how often a sense is left with its property's vector alone


class Model(nn.Module):
    """A sense is its property's vector plus its own. A noun is a function of its pretrained vector."""

    def __init__(self, pretrained: np.ndarray, properties: np.ndarray) -> None:
        super().__init__()
        self.pretrained, self.properties = torch.from_numpy(pretrained), torch.from_numpy(properties)
        self.encoder = nn.Sequential(
            nn.Dropout(0.2), nn.Linear(pretrained.shape[1], HIDDEN), nn.GELU(), nn.Linear(HIDDEN, DIMENSIONS)
        )
        self.shared = nn.Parameter(0.1 * torch.randn(properties.max() + 1, DIMENSIONS))
        self.own = nn.Parameter(torch.zeros(len(properties), DIMENSIONS))

    def nouns(self, rows: torch.Tensor) -> torch.Tensor:
        return nn.functional.normalize(self.encoder(self.pretrained[rows]))

    def senses(self, rows: torch.Tensor) -> torch.Tensor:
        has_own = torch.rand(len(rows), 1) > OWN_HIDDEN * self.training
        return 4 * (self.shared[self.properties[rows]] + self.own[rows] * has_own)


def learn_preferences(labels: Labels, cache: Path) -> Preferences:
    torch.manual_seed(0)
    typical = pd.concat([labels.senses, labels.properties.assign(adjective="")])
    typical = typical.assign(key=typical.adjective + ":" + typical.property, noun=typical.nouns.str.split())
    pairs = typical.explode("noun").dropna(subset="noun")
    keys = pd.Index(sorted({*pairs.key, *(":" + pairs.property)}))
    nouns = pd.Index(sorted({*_common_nouns(), *pairs.noun}))
    senses_seen, nouns_seen = (
        torch.from_numpy(index.get_indexer(column))
        for index, column in ((keys, pairs.key), (nouns, pairs.noun))
    )
    usual = (
        torch.bincount(nouns_seen, minlength=len(nouns)) + 0.3
    )  # how likely each noun is, whatever the sense

    model = Model(
        _pretrained(list(nouns), cache), pd.factorize(keys.str.partition(":").get_level_values(2))[0]
    )
    groups = [
        {"params": [model.own], "lr": 5 * RATE},
        {"params": [model.shared, *model.encoder.parameters()]},
    ]
    optimiser = torch.optim.AdamW(groups, RATE, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, [5 * RATE, RATE], total_steps=STEPS)
    for batch in torch.randint(len(pairs), (STEPS, AT_ONCE)):
        senses = model.senses(senses_seen[batch])
        rivals = senses @ model.nouns(torch.multinomial(usual, RIVALS, True)).T
        right = (senses * model.nouns(nouns_seen[batch])).sum(1, keepdim=True)
        optimiser.zero_grad()
        (torch.hstack([right, rivals]).logsumexp(1) - right[:, 0]).mean().backward()
        optimiser.step()
        schedule.step()

    model.eval()
    with torch.no_grad():
        senses, vectors = model.senses(torch.arange(len(keys))), model.nouns(torch.arange(len(nouns)))
        senses[keys.str.startswith(":")] = 4 * model.shared[model.properties[keys.str.startswith(":")]]
        offsets = -(senses @ vectors.T + (usual / usual.sum()).log()).logsumexp(1)
    # The last column makes a product into PMI.
    noun_table = np.rint(127 * np.c_[vectors, np.ones(len(nouns))]).astype(np.int8)
    sense_table = (np.c_[senses, offsets] / 127).astype(np.float16)
    return Preferences(list(nouns), _with_zeros(noun_table), list(keys), _with_zeros(sense_table))


def _common_nouns() -> list[str]:
    lexicon = load_lexicon()
    commonest = (lexicon.words[row] for row in np.argsort(-lexicon.noun_count, kind="stable")[: 2 * NOUNS])
    return list(dict.fromkeys(filter(None, map(lexicon.noun_base, commonest))))[:NOUNS]


def _pretrained(nouns: list[str], cache: Path) -> np.ndarray:
    return reduced(encoders.sentence_vectors(nouns, cache), 320)


def _with_zeros(table: np.ndarray) -> np.ndarray:
    return np.pad(table, ((0, 1), (0, 0)))
