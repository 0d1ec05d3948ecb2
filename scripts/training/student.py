"""The fast parser's network in PyTorch, and its export to the arrays that the package runs."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn

from adjspark.extraction.lexicon import Lexicon
from adjspark.extraction.network import FIRST_LAYER, LABELS, SECOND_LAYER, SHAPES, STEP, WINDOW

WIDTH = 48
OWN_VECTOR_FROM = 8  # rarer words are known by their ending and the teacher's vector alone


class Student(nn.Module):
    def __init__(self, lexicon: Lexicon, teacher_vectors: np.ndarray) -> None:
        super().__init__()
        numbers: dict[str, int] = {}
        parts = [
            [numbers.setdefault(part, len(numbers)) for part in _parts(word, count)]
            for word, count in zip(lexicon.words, lexicon.count, strict=True)
        ]
        self.parts = torch.tensor(parts)
        self.teacher_vectors = torch.tensor(teacher_vectors)
        self.embedding = nn.EmbeddingBag(len(numbers), WIDTH, mode="sum", sparse=True)
        nn.init.normal_(self.embedding.weight, std=0.05)
        self.projection = nn.Linear(teacher_vectors.shape[1], WIDTH, bias=False)
        self.first = nn.Linear(WINDOW * WIDTH, FIRST_LAYER, bias=False)
        self.shapes = nn.Linear(WINDOW * SHAPES, FIRST_LAYER, bias=False)
        self.second = nn.Linear(FIRST_LAYER, SECOND_LAYER)
        self.last = nn.Linear(SECOND_LAYER, LABELS)

    def vectors(self, rows: torch.Tensor) -> torch.Tensor:
        return self.embedding(self.parts[rows]) + self.projection(self.teacher_vectors[rows])

    def forward(self, rows: torch.Tensor, shapes: torch.Tensor) -> torch.Tensor:
        distinct, places = rows.unique(return_inverse=True)
        words = nn.functional.embedding(places, self.vectors(distinct)).flatten(1)
        cases = nn.functional.one_hot(shapes, SHAPES).flatten(1).float()
        return self.last(self.second((self.first(words) + self.shapes(cases)).relu()).relu())

    @torch.no_grad()
    def export(self, path: Path) -> None:
        vectors = self.vectors(torch.arange(len(self.parts))).numpy()
        scale = np.abs(vectors).max(0) / 127
        first = self.first.weight.numpy().reshape(FIRST_LAYER, WINDOW, WIDTH).transpose(2, 1, 0)
        shapes = self.shapes.weight.numpy().reshape(FIRST_LAYER, WINDOW, SHAPES).transpose(2, 1, 0)
        arrays = {
            "vectors": np.rint(vectors / scale).astype(np.int8),
            "first": first.reshape(WIDTH, -1) * scale[:, None] / STEP,
            "shapes": np.rint(shapes / STEP).astype(np.int16),
            "second": self.second.weight.numpy().T,
            "second_bias": self.second.bias.numpy(),
            "last": self.last.weight.numpy().T,
            "last_bias": self.last.bias.numpy(),
        }
        contiguous: dict[str, Any] = {name: np.ascontiguousarray(array) for name, array in arrays.items()}
        np.savez(path, **contiguous)


def _parts(word: str, count: int) -> list[str]:
    is_ending = word.startswith("*")
    own = word if count >= OWN_VECTOR_FROM and not is_ending else "*unknown" if is_ending else "*rare"
    return [own, "3" + word[-3:], "2" + word[-2:]]
