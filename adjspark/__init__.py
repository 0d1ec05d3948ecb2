"""Finds the adjective scales that an English corpus uses."""

from importlib import import_module
from typing import Any

__version__ = "0.3.0"

# Each public name and its module, which is imported only when the name is first used.
_PUBLIC = {
    "AdjsparkError": "adjspark.errors",
    "ablate_modules": "adjspark.experiments.regrouping",
    "anchor_clusters": "adjspark.papers.anchors",
    "association_stability": "adjspark.experiments.regrouping",
    "cluster": "adjspark.api.jobs",
    "compare_domains": "adjspark.experiments.domains",
    "evaluate": "adjspark.experiments.scoring",
    "evaluate_order": "adjspark.experiments.orders",
    "extract": "adjspark.api.jobs",
    "find_scales": "adjspark.api.jobs",
    "fit_weights": "adjspark.experiments.refitting",
    "mentions": "adjspark.extraction.mentions",
    "open_run": "adjspark.api.run",
    "pairs": "adjspark.extraction.mentions",
    "powerset_groups": "adjspark.papers.baselines",
    "Run": "adjspark.api.run",
    "sweep_clusters": "adjspark.experiments.regrouping",
    "thorisson_groups": "adjspark.papers.baselines",
}
__all__ = list(_PUBLIC)


def __getattr__(name: str) -> Any:
    if name not in _PUBLIC:
        raise AttributeError(f"module 'adjspark' has no attribute {name!r}")
    return getattr(import_module(_PUBLIC[name]), name)


def __dir__() -> list[str]:
    return __all__
