"""A model in a snapshot, so that look-ups need not fit it again."""

import json

from adjspark.errors import AdjsparkError
from adjspark.model import preferences
from adjspark.model.scale_model import Fitted, ScaleModel
from adjspark.model.serialization import from_arrays, to_arrays
from adjspark.model.weights import applies, load_weights
from adjspark.source_code import files_digest
from adjspark.store.snapshots import Snapshot, SnapshotContents
from adjspark.store.totals import Totals

LAYOUT = 3  # raise it when the stored arrays change, or what they mean
FITTED, WEIGHTS = "model/fitted", "model/weights"


class OutdatedWeights(AdjsparkError):
    """A snapshot was made with a user's weights for an earlier model."""


def store_model(model: ScaleModel, contents: SnapshotContents) -> None:
    contents.arrays.update([*to_arrays(model.fitted, FITTED), *to_arrays(json.dumps(model.weights), WEIGHTS)])
    contents.facts["model"] = {"version": _version(), "without": model.reference.without}


def stored_model(totals: Totals, snapshot: Snapshot) -> ScaleModel:
    """One from another release is fitted again, but never with other weights than a user chose."""
    facts = snapshot.facts.get("model") or snapshot.facts["survey"]  # the latter in format 1
    weights = json.loads(from_arrays(str, WEIGHTS, snapshot.array)) if "version" in facts else None
    if facts.get("version") == _version() and weights and applies(weights):
        return ScaleModel(totals, from_arrays(Fitted, FITTED, snapshot.array), weights)
    if not snapshot.settings["weights"]:
        weights = load_weights()
    elif not (weights and applies(weights)):
        raise OutdatedWeights(
            f"Snapshot {snapshot.number} was made with your own weights, which this version's model cannot "
            "use, so only its stored scales can be looked up. Make new weights with `adjspark fit`, and run "
            "`adjspark cluster` with them or without."
        )
    return ScaleModel.fit(totals, load_weights() | weights, facts["without"])


def _version() -> str:
    """The stored senses are numbered as the prior numbers its properties."""
    return f"{LAYOUT}-{files_digest([preferences.SHIPPED])[:12]}"
