"""How every plot is set up and saved. None needs a display."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from adjspark.errors import AdjsparkError
from adjspark.store.output import save

INK, ACCENT, SECOND, MUTED = "#1f2933", "#c8500a", "#2a6f97", "#9aa5b1"
TITLES = {
    "recall": "Recall",
    "precision": "Precision",
    "fallout": "Fallout (less is better)",
    "f": "F-measure",
}

_STYLE: dict = {
    "text.parse_math": False,  # a dollar sign in a word is a dollar sign
    "font.size": 10,
    "text.color": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": MUTED,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "legend.frameon": False,
}


@contextmanager
def figure(path: Path, width: float, height: float) -> Iterator[Figure]:
    """A figure of so many inches, saved on leaving in the format that the path's ending names."""
    with matplotlib.rc_context(_STYLE):
        drawing = Figure(figsize=(width, height), layout="constrained")
        if path.suffix[1:].lower() not in ("png", "svg", "pdf"):
            raise AdjsparkError(f"Cannot draw into {path}. End its name with .png, .svg or .pdf.")
        yield drawing
        picture = io.BytesIO()
        drawing.savefig(picture, format=path.suffix[1:].lower(), dpi=130)
        save(path, picture.getvalue())
