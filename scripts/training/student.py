"""The fast parser's networks in PyTorch, and their export to the arrays that the package runs."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn

from adjspark.extraction.first_layer import STEP
from adjspark.extraction.lexicon import Lexicon
from adjspark.extraction.network import (
    BEFORE,
    FILTER_LAYER,
    FILTER_REACH,
    FILTER_WINDOW,
    FIRST_LAYER,
    LABELS,
    SECOND_LAYER,
    SHAPES,
    WINDOW,
)
from adjspark.extraction.subjects import LEFT, RIGHT, STATE

WIDTH = 48
OWN_VECTOR_FROM = 8  # rarer words are known by their ending and the teacher's vector alone
LEAST_TO_PASS = -3.0  # the filter's log-odds
# For each side, the places in a subject's window that are read: one token to the other side comes first.
READ = (list(range(LEFT + 1, -1, -1)), list(range(LEFT - 1, LEFT + RIGHT + 1)))


class Student(nn.Module):
    def __init__(self, lexicon: Lexicon, teacher_vectors: np.ndarray, written: set[str]) -> None:
        """The `written` words are frequent in training, whatever their counts in the lexicon."""
        super().__init__()
        numbers: dict[str, int] = {}
        parts = [
            [
                numbers.setdefault(part, len(numbers))
                for part in _parts(word, count >= OWN_VECTOR_FROM or word in written)
            ]
            for word, count in zip(lexicon.words, lexicon.count, strict=True)
        ]
        self.parts = torch.tensor(parts)
        self.teacher_vectors = torch.tensor(teacher_vectors)
        self.embedding = nn.EmbeddingBag(len(numbers), WIDTH, mode="sum", sparse=True)
        nn.init.normal_(self.embedding.weight, std=0.05)
        self.projection = nn.Linear(teacher_vectors.shape[1], WIDTH, bias=False)
        self.first = nn.Linear(WINDOW * (WIDTH + SHAPES), FIRST_LAYER, bias=False)
        self.second = nn.Linear(FIRST_LAYER, SECOND_LAYER)
        self.last = nn.Linear(SECOND_LAYER, LABELS)
        self.filter_first = nn.Linear(FILTER_WINDOW * (WIDTH + SHAPES), FILTER_LAYER, bias=False)
        self.filter_last = nn.Linear(FILTER_LAYER, 1)
        self.subject_first = nn.Linear(WIDTH + SHAPES, 2 * STATE, bias=False)
        self.subject_steps = nn.Parameter(torch.zeros(2, LEFT + 2, 2 * STATE))
        self.subject_steps.data[..., :STATE] = 0.4  # the gates begin half open
        self.subject_state = nn.Linear(STATE, 2 * STATE, bias=False)
        self.subject_last = nn.Linear(STATE, 3)

    def vectors(self, rows: torch.Tensor) -> torch.Tensor:
        return self.embedding(self.parts[rows]) + self.projection(self.teacher_vectors[rows])

    def tokens(self, rows: torch.Tensor, shapes: torch.Tensor) -> torch.Tensor:
        distinct, places = rows.unique(return_inverse=True)
        words = nn.functional.embedding(places, self.vectors(distinct))
        return torch.cat([words, nn.functional.one_hot(shapes, SHAPES).float()], 2)

    def labels(self, rows: torch.Tensor, shapes: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """The scores of the labels, and the filter's."""
        tokens = self.tokens(rows, shapes)
        near = tokens[:, BEFORE - FILTER_REACH : BEFORE + FILTER_REACH + 1].flatten(1)
        scores = self.last(self.second(self.first(tokens.flatten(1)).relu()).relu())
        return scores, self.filter_last(self.filter_first(near).relu())[:, 0]

    def subjects(self, rows: torch.Tensor, shapes: torch.Tensor) -> torch.Tensor:
        """Examples x steps x 3, with the steps to the left first."""
        inputs, states = self.subject_first(self.tokens(rows, shapes)), []
        for side, places in enumerate(READ):
            state = torch.zeros(len(rows), STATE)
            for step in (inputs[:, places] + self.subject_steps[side, : len(places)]).unbind(1):
                gate, new = (step + self.subject_state(state)).chunk(2, 1)
                state = torch.lerp(state, new.clamp(-1, 1), gate.clamp(0, 1))
                states.append(state)
        return self.subject_last(torch.stack(states, 1))

    @torch.no_grad()
    def export(self, path: Path) -> None:
        vectors = self.vectors(torch.arange(len(self.parts))).numpy()
        scale = np.abs(vectors).max(0) / 127
        arrays: dict[str, Any] = {"vectors": np.rint(vectors / scale).astype(np.int8)}
        for prefix in ("", "filter_", "subject_"):
            layer = getattr(self, prefix + "first")
            weights = layer.weight.numpy().T.reshape(-1, WIDTH + SHAPES, layer.out_features) / STEP
            arrays[prefix + "first"] = weights[:, :WIDTH] * scale[:, None]
            arrays[prefix + "shapes"] = np.rint(weights[:, WIDTH:].transpose(1, 0, 2)).astype(np.int16)
        filter_last = np.append(self.filter_last.weight, (self.filter_last.bias - LEAST_TO_PASS) / STEP)
        arrays |= {
            "second": self.second.weight.T,
            "second_bias": self.second.bias,
            "last": self.last.weight.T,
            "last_bias": self.last.bias,
            "filter_first": np.hstack(list(arrays["filter_first"]))[None],
            "filter_last": np.rint(filter_last / STEP).astype(np.int32),
            "subject_shapes": arrays["subject_shapes"][:, 0],
            "subject_steps": self.subject_steps,
            "subject_state": self.subject_state.weight.T,
            "subject_last": torch.vstack([self.subject_last.weight.T, self.subject_last.bias]),
        }
        np.savez(
            path,
            **{name: np.ascontiguousarray(torch.as_tensor(array).detach()) for name, array in arrays.items()},
        )


def _parts(word: str, is_frequent: bool) -> list[str]:
    own = "*unknown" if word.startswith("*") else word if is_frequent else "*rare"
    return [own, "3" + word[-3:], "2" + word[-2:]]
