"""The losses of the student's networks, and the loop that lowers them."""

from collections.abc import Sequence

import numpy as np
import torch
from material import Examples, Material
from student import READ, Student
from torch.nn import functional

from adjspark.extraction.lexicon import Lexicon
from adjspark.extraction.network import BEFORE
from adjspark.extraction.subjects import HERE, LEFT, NO_NOUN, READ_ON
from adjspark.extraction.tokens import BREAK, CAPITALISED, CASE, LOWER_CASE, NO_CASE

LABEL_BATCH, SUBJECT_BATCH = 1024, 192
PLACES = torch.tensor([place for side in READ for place in side])  # of the token read at each step
STEPS = torch.tensor([step for side in READ for step in range(len(side))])
SIDES = torch.tensor([side for side, places in enumerate(READ) for _ in places])
OFFSETS = (2 * SIDES - 1) * (STEPS - 2)  # of the token that each step scores
RULED_OUT = -1e4


class Roughener:
    """Makes edited prose look more like what users bring: unknown words, odd capitals, few full stops."""

    def __init__(self, lexicon: Lexicon, random: np.random.Generator) -> None:
        rows = lexicon.rows
        self._endings = np.array(
            [rows.get("*" + w[-3:]) or rows.get("*" + w[-2:]) or rows["*"] for w in rows]
        )
        self._forgetting = 0.01 + 0.2 * 20 / (20 + lexicon.count)
        self._nominal, self._stop, self._random = lexicon.nominal, rows["."], random
        self._stops = np.array(lexicon.rows_of(["!", "!", "<symbol>", "-"]))

    def __call__(
        self, rows: np.ndarray, shapes: np.ndarray, centre: int
    ) -> tuple[torch.Tensor, torch.Tensor]:
        def by_chance(share: float, shape: tuple[int, int] = (len(rows), 1)) -> np.ndarray:
            return self._random.random(shape) < share

        is_word = shapes != NO_CASE
        shapes = np.where(by_chance(0.04) & is_word, shapes & ~np.uint8(CASE), shapes)
        shapes = np.where(by_chance(0.01) & self._nominal[rows] & (shapes == LOWER_CASE), CAPITALISED, shapes)
        rows = np.where(by_chance(self._forgetting[rows], rows.shape) & is_word, self._endings[rows], rows)
        rows = np.where(
            (rows == self._stop) & by_chance(0.1), self._random.choice(self._stops, rows.shape), rows
        )
        stops = (rows == self._stop) & by_chance(0.15)
        cut = np.hstack([stops[:, :centre][:, ::-1].cumsum(1)[:, ::-1], stops[:, centre:].cumsum(1)]) > 0
        return torch.tensor(np.where(cut, BREAK, rows)), torch.tensor(np.where(cut, NO_CASE, shapes)).long()


def label_losses(student: Student, rows: torch.Tensor, shapes: torch.Tensor, targets: torch.Tensor) -> tuple:
    """For each example, the loss of its label and that of the filter."""
    scores, passing = student.labels(rows, shapes)
    filtering = functional.binary_cross_entropy_with_logits(passing, (targets > 0).float(), reduction="none")
    return functional.cross_entropy(scores, targets, reduction="none"), filtering


def subject_losses(
    student: Student, rows: torch.Tensor, shapes: torch.Tensor, targets: torch.Tensor
) -> tuple:
    """For each example, the loss of its noun and that of knowing when to stop reading."""
    scores = student.subjects(rows, shapes)
    is_read = (STEPS > 0) & ((STEPS == 1) | (rows[:, PLACES.roll(1)] != BREAK))
    nouns = scores[..., HERE].masked_fill(~is_read | (STEPS < 3), RULED_OUT)
    none = scores[..., NO_NOUN].masked_fill(~is_read, RULED_OUT)
    is_right = (targets[:, None] == OFFSETS) & (STEPS > 2) & is_read
    right = torch.where(is_right.any(1), (nouns * is_right).sum(1), none.logsumexp(1))
    # It must read as far as the right answer, and as far as its own.
    needed = is_right | functional.one_hot(torch.maximum(nouns, none).argmax(1), len(STEPS)).bool()
    lies_ahead = needed.float() @ ((SIDES[:, None] == SIDES) & (STEPS[:, None] > STEPS)).float() > 0
    reading = functional.binary_cross_entropy_with_logits(
        scores[..., READ_ON], lies_ahead.float(), reduction="none"
    )
    return torch.hstack([nouns, none]).logsumexp(1) - right, 0.1 * (reading * is_read).sum(1)


TASKS = ((label_losses, LABEL_BATCH, BEFORE), (subject_losses, SUBJECT_BATCH, LEFT))


@torch.no_grad()
def beliefs(student: Student, material: Material) -> list[np.ndarray]:
    """For each task, the probability that the student gives to each example's target."""
    found = []
    for (losses, *_), examples in zip(TASKS, material, strict=True):
        parts = zip(*(torch.tensor(column).long().split(4096) for column in examples[:3]), strict=True)
        found.append(torch.cat([losses(student, *part)[0] for part in parts]).neg().exp().numpy())
    return found


def fit(
    student: Student,
    lexicon: Lexicon,
    mixture: Sequence[tuple[Material, float, float]],
    steps: int,
    rate: float,
) -> None:
    """Each material comes with its share of the labels in a batch, and its share of the subjects."""
    random = np.random.default_rng(steps)
    roughen = Roughener(lexicon, random)
    dense = [weight for name, weight in student.named_parameters() if not name.startswith("embedding")]
    optimisers = [
        torch.optim.AdamW(dense, rate, weight_decay=0.05, fused=True),
        torch.optim.SparseAdam(student.embedding.parameters(), rate),
    ]

    def drawn(examples: Examples, count: float) -> Examples:
        return examples.only(random.integers(len(examples.rows), size=round(count)))

    for step in range(steps):
        report = []
        for task, (losses, size, centre) in enumerate(TASKS):
            parts = (drawn(material[task], size * shares[task]) for material, *shares in mixture)
            rows, shapes, targets, _ = map(np.concatenate, zip(*parts, strict=True))
            loss, other = losses(student, *roughen(rows, shapes, centre), torch.tensor(targets).long())
            ((loss + 0.3 * other).mean() * size / 512).backward()
            report.append(f"{loss.mean().item():.3f}")
        torch.nn.utils.clip_grad_norm_(dense, 2.0)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate * min((step + 1) / 50, 1 - step / steps)
            optimiser.step()
            optimiser.zero_grad()
        if step % 2000 == 0:
            print(f"step {step} of {steps}: losses", *report, flush=True)
