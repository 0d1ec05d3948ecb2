"""Learns from the labelled senses how strong, favourable and gradable any other is, and if it is a member."""

import numpy as np
import torch
from torch import nn

HIDDEN, DROPOUT, EPOCHS, ROWS_AT_ONCE, RATE = 256, 0.25, 12, 128, 1e-3
NUMBERS, CHANCES = ("strength", "valence"), ("gradability", "membership")


def predict_ratings(inputs: np.ndarray, targets: np.ndarray, learnt: np.ndarray, seed: int) -> np.ndarray:
    """Rows x (NUMBERS, then CHANCES), from the rows marked `learnt`. A target that is NaN is not known."""
    torch.manual_seed(seed)
    table, answers = (torch.from_numpy(array.astype(np.float32)) for array in (inputs, targets))
    means, spreads = np.nanmean(targets[learnt, :2], axis=0), np.nanstd(targets[learnt, :2], axis=0)
    answers[:, :2] = (answers[:, :2] - torch.from_numpy(means)) / torch.from_numpy(spreads)
    layers = [nn.Linear(table.shape[1], HIDDEN), nn.GELU(), nn.Dropout(DROPOUT), nn.Linear(HIDDEN, 4)]
    model = nn.Sequential(nn.Dropout(DROPOUT / 2), *layers)
    rows = torch.from_numpy(np.flatnonzero(learnt))
    steps = len(rows) // ROWS_AT_ONCE
    optimiser = torch.optim.AdamW(model.parameters(), RATE, weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, total_steps=EPOCHS * steps)
    for _ in range(EPOCHS):
        for batch in rows[torch.randperm(len(rows))].tensor_split(steps):
            output, wanted = model(table[batch]), answers[batch].nan_to_num()
            squared = (output[:, :2] - wanted[:, :2]) ** 2
            logistic = nn.functional.binary_cross_entropy_with_logits(
                output[:, 2:], wanted[:, 2:], reduction="none"
            )
            optimiser.zero_grad()
            (torch.cat([squared, 2 * logistic], 1) * ~answers[batch].isnan()).mean().backward()
            optimiser.step()
            schedule.step()
    with torch.inference_mode():
        output = model.eval()(table)
        return np.hstack([output[:, :2].numpy() * spreads + means, output[:, 2:].sigmoid().numpy()])
