"""The fitted weights of the default method: those that ship, or a user's own."""

import json
import math
from pathlib import Path

from adjspark.corpus.locations import open_bytes
from adjspark.errors import AdjsparkError

SHIPPED = Path(__file__).with_name("weights.json")

Weights = dict[str, dict[str, float]]  # by question (groups, poles, intensity, gradability), then by measure


def load_weights(path: str | None = None) -> Weights:
    """A user's file need answer only some of the questions."""
    shipped: Weights = json.loads(SHIPPED.read_bytes())
    if path is None:
        return shipped
    try:
        with open_bytes(path) as file:
            own = json.loads(file.read())
        is_sound = all(
            weights.keys() == shipped[question].keys() and all(map(math.isfinite, weights.values()))
            for question, weights in own.items()
        )
    except OSError as error:
        raise AdjsparkError(f"Cannot read {path}: {error.strerror or error}.") from error
    except (ValueError, KeyError, TypeError, AttributeError):
        is_sound = False
    if not is_sound:
        raise AdjsparkError(f"{path} does not hold this version's weights. Make it with: adjspark fit")
    return shipped | own


def weights_text(weights: Weights) -> str:
    rounded = {
        question: {name: round(w, 4) for name, w in each.items()} for question, each in weights.items()
    }
    return json.dumps(rounded, indent=2) + "\n"
