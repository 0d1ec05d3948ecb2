"""The fitted weights of the default method: those that ship, or a user's own."""

import json
import math
from pathlib import Path
from typing import Any

from adjspark.corpus.locations import open_bytes
from adjspark.errors import AdjsparkError

PRIOR = "prior"  # the module of general knowledge
SHIPPED = Path(__file__).with_name("weights.json")

Weights = dict[str, dict[str, float]]  # by question (groups, poles, intensity and so on), then by feature


def load_weights(path: str | None = None) -> Weights:
    """A user's file need answer only some of the questions."""
    shipped: Weights = json.loads(SHIPPED.read_bytes())
    if path is None:
        return shipped
    try:
        with open_bytes(path) as file:
            own = json.loads(file.read())
    except OSError as error:
        raise AdjsparkError(f"Cannot read {path}: {error.strerror or error}.") from error
    except (ValueError, RecursionError):
        own = None
    if not applies(own):
        raise AdjsparkError(
            f"{path} does not hold weights for this version's model. "
            "Make them again from your gold tables with `adjspark fit`, or leave out --weights."
        )
    return shipped | own


def applies(weights: Any) -> bool:
    """Whether each question that it answers has a number for just the features of today's model."""
    shipped = load_weights()
    try:
        return all(
            each.keys() == shipped[question].keys() and all(map(math.isfinite, each.values()))
            for question, each in weights.items()
        )
    except (KeyError, TypeError, AttributeError):
        return False


def weights_text(weights: Weights) -> str:
    rounded = {
        question: {name: round(w, 4) for name, w in each.items()} for question, each in weights.items()
    }
    return json.dumps(rounded, indent=2) + "\n"
