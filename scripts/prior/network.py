"""Fits the small networks that choose a word's sense, as `logistic.network_output` reads them."""

import numpy as np
import torch
from torch import nn

from adjspark.model.logistic import BIAS, Features
from adjspark.model.weights import Weights

UNITS, STEPS, RATE, DECAY, AT_ONCE = 24, 2500, 0.01, 0.05, 512


def fit_network(
    question: str, features: Features, targets: np.ndarray, owners: np.ndarray | None = None
) -> Weights:
    """With `owners`, each word's rows compete in a softmax. Otherwise each row is a yes or a no."""
    torch.manual_seed(0)
    raw = np.column_stack(list(features.values())).astype(np.float32)
    means, spreads = raw.mean(axis=0, dtype=float), raw.std(axis=0, dtype=float) + 1e-3
    table, answers = (
        torch.from_numpy(each.astype(np.float32)) for each in ((raw - means) / spreads, targets)
    )
    _, starts, sizes = np.unique(
        np.arange(len(raw)) if owners is None else owners, return_index=True, return_counts=True
    )
    places = np.arange(sizes.max())
    is_row = torch.from_numpy(places < sizes[:, None])
    rows = torch.from_numpy(starts[:, None] + places) * is_row

    hidden, output = nn.Linear(len(features), UNITS), nn.Linear(len(features) + UNITS, 1)
    optimiser = torch.optim.AdamW([*hidden.parameters(), *output.parameters()], RATE, weight_decay=DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, total_steps=STEPS)
    for batch in torch.randint(len(rows), (STEPS, AT_ONCE)):
        inputs, wanted = table[rows[batch]], answers[rows[batch]] * is_row[batch]
        scores = output(torch.cat([inputs, hidden(inputs).relu()], -1))[..., 0]
        optimiser.zero_grad()
        if owners is None:
            nn.functional.binary_cross_entropy_with_logits(scores, wanted).backward()
        else:
            nn.functional.cross_entropy(scores.masked_fill(~is_row[batch], -30), wanted).backward()
        optimiser.step()
        schedule.step()

    def unscaled(weights: torch.Tensor, bias: torch.Tensor) -> dict[str, float]:
        plain = weights.detach().numpy()[: len(features)] / spreads
        return dict(
            zip([*features, BIAS], [*plain.tolist(), bias.item() - float(plain @ means)], strict=True)
        )

    units = {f"{question} {at}": unscaled(hidden.weight[at], hidden.bias[at]) for at in range(UNITS)}
    from_units = dict(zip(units, output.weight[0, len(features) :].tolist(), strict=True))
    return {question: unscaled(output.weight[0], output.bias[0]) | from_units, **units}
