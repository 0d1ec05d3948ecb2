"""Learns from the labelled words which property and pole each sense of any other word has.

The labels say only what share of a word's uses each class has, and not which WordNet sense that is. So a
word's shares are modelled as a mixture over its entries, with more weight on those that WordNet lists first.
"""

import numpy as np
import torch
from scipy.sparse import csr_array
from teachers import MOST_SYNSETS, Teachers
from torch import nn

HIDDEN, DROPOUT, EPOCHS, WORDS_AT_ONCE, RATE = 512, 0.3, 8, 128, 2e-3
NEIGHBOURS = 12


class Classifier(nn.Module):
    """Scores each class from an entry's vectors, and from the classes of the labelled words related to it."""

    def __init__(self, width: int, classes: int, relations: int) -> None:
        super().__init__()
        self.hidden = nn.Sequential(
            nn.Dropout(DROPOUT), nn.Linear(width, HIDDEN), nn.GELU(), nn.Dropout(DROPOUT)
        )
        self.properties, self.classes = nn.Linear(HIDDEN, classes // 2 + 1), nn.Linear(HIDDEN, classes)
        self.votes = nn.Parameter(torch.full((2, relations), 0.1))
        self.ranks = nn.Parameter(-0.1 * torch.log1p(torch.arange(MOST_SYNSETS + 1.0)))

    def forward(self, vectors: torch.Tensor, votes: torch.Tensor) -> torch.Tensor:
        hidden, classes = self.hidden(vectors), self.classes.out_features
        own, opposite = 10 * torch.einsum("kr,rec->kec", self.votes, votes)
        scores = self.classes(hidden) + self.properties(hidden).repeat_interleave(2, 1)[:, :classes]
        return (scores + own + opposite[:, _opposites(classes)]).softmax(1)


def entry_classes(teachers: Teachers, shares: np.ndarray, wanted: np.ndarray, seed: int) -> csr_array:
    """entries x classes, for the `wanted` words: the share of its word's uses that each cell has.

    `shares` is words x classes, and is zero for every word that is not to be learnt from.
    """
    torch.manual_seed(seed)
    is_labelled = shares.any(axis=1)
    vectors = _vectors(teachers)
    relations = [*teachers.synonyms, *teachers.antonyms, _nearest(teachers, is_labelled)]
    votes = [_votes(relation, shares) for relation in relations]
    model = Classifier(vectors.shape[1], shares.shape[1], len(votes))

    def predict(words: np.ndarray) -> tuple[np.ndarray, torch.Tensor, torch.Tensor]:
        entries = np.flatnonzero(np.isin(teachers.owners, words))
        owners = torch.from_numpy(np.searchsorted(words, teachers.owners[entries]))
        chances = model(
            vectors[entries], torch.from_numpy(np.array([each[entries].toarray() for each in votes]))
        )
        weights = (10 * model.ranks[teachers.ranks[entries]]).exp()
        weights = weights / torch.zeros(len(words)).index_add(0, owners, weights)[owners]
        return entries, owners, chances * weights[:, None]

    labelled, generator = np.flatnonzero(is_labelled), np.random.default_rng(seed)
    batches = len(labelled) // WORDS_AT_ONCE
    optimiser = torch.optim.AdamW(model.parameters(), RATE, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, total_steps=EPOCHS * batches)
    for _ in range(EPOCHS):
        for words in map(np.sort, np.array_split(generator.permutation(labelled), batches)):
            _, owners, joint = predict(words)
            predicted = torch.zeros(len(words), shares.shape[1]).index_add(0, owners, joint)
            optimiser.zero_grad()
            (-(torch.from_numpy(shares[words]) * (predicted + 1e-7).log()).sum(1).mean()).backward()
            optimiser.step()
            schedule.step()

    model.eval()
    cells = []
    with torch.inference_mode():
        for words in np.array_split(wanted, len(wanted) // 1000 + 1):
            entries, _, joint = predict(words)
            rows, columns = np.nonzero(joint.numpy() > 1e-3)
            cells.append((joint.numpy()[rows, columns], entries[rows], columns))
    values, rows, columns = map(np.concatenate, zip(*cells, strict=True))
    return csr_array((values, (rows, columns)), shape=(len(teachers.owners), shares.shape[1]))


def _opposites(classes: int) -> torch.Tensor:
    return (torch.arange(classes) ^ 1).clamp(max=classes - 1)


def _vectors(teachers: Teachers) -> torch.Tensor:
    own = [teachers.word_vectors[teachers.owners], teachers.predicate_vectors[teachers.owners]]
    parts = [reduced(part, 256) for part in (teachers.definitions, teachers.head_definitions, *own)]
    flags = np.column_stack([teachers.is_relational, teachers.ranks == 0])
    return torch.from_numpy(np.hstack([*parts, flags]).astype(np.float32))


def reduced(vectors: np.ndarray, count: int) -> np.ndarray:
    """The leading principal components, half whitened, with a mean variance of 1."""
    centred = vectors - vectors.mean(axis=0)
    variances, axes = np.linalg.eigh(centred.T @ centred)
    components = centred @ (axes[:, -count:] / variances[-count:] ** 0.25)
    return components / components.std()


def _nearest(teachers: Teachers, is_labelled: np.ndarray) -> csr_array:
    """entries x words: the labelled words whose vectors are nearest to that of the entry's word."""
    vectors = nn.functional.normalize(torch.from_numpy(reduced(teachers.word_vectors, 256)))
    labelled = np.flatnonzero(is_labelled)
    nearest = labelled[
        torch.cat([(part @ vectors[labelled].T).topk(NEIGHBOURS)[1] for part in vectors.split(2000)])
    ]
    rows = np.repeat(np.arange(len(vectors)), NEIGHBOURS)
    table = csr_array(
        ((rows != nearest.ravel()).astype(np.float32), (rows, nearest.ravel())), shape=(len(vectors),) * 2
    )
    return table[teachers.owners]


def _votes(relation: csr_array, shares: np.ndarray) -> csr_array:
    summed = relation @ csr_array(shares)
    return csr_array(summed.multiply(1 / (summed.sum(axis=1)[:, None] + 0.5))).sqrt().astype(np.float32)
