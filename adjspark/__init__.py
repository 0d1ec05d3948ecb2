"""Finds the adjective scales that an English corpus uses."""

from importlib import import_module
from typing import Any

__version__ = "0.1.0"

# Each public name and its module, which is imported only when the name is first used.
_PUBLIC = {
    "AdjsparkError": "adjspark.errors",
    "anchor_clusters": "adjspark.clustering.anchors",
    "cluster": "adjspark.api",
    "extract": "adjspark.api",
    "find_scales": "adjspark.api",
    "open_run": "adjspark.run",
    "pairs": "adjspark.language.pairs",
    "Run": "adjspark.run",
}
__all__ = list(_PUBLIC)


def __getattr__(name: str) -> Any:
    if name not in _PUBLIC:
        raise AttributeError(f"module 'adjspark' has no attribute {name!r}")
    return getattr(import_module(_PUBLIC[name]), name)


def __dir__() -> list[str]:
    return __all__
