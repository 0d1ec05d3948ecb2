"""The report: one HTML file that needs nothing else."""

import base64
import gzip
import os
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any

import orjson
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from adjspark.corpus.shards import printable
from adjspark.explore.restarts import Restarts
from adjspark.report import REPORT, contents
from adjspark.report.destination import save

if TYPE_CHECKING:
    from adjspark.run import Run

TEMPLATES = Path(__file__).with_name("templates")
SCRIPTS = ("elements", "words", "axis", "evidence", "heatmap", "cards", "page")  # each uses those before it


def write_report(run: "Run", path: str | os.PathLike[str] | None = None) -> str:
    """Returns where it is. Without a path that is in the snapshot, and it is written only if missing."""
    if path is not None:
        return save(run, path, page(run))
    assert run.groups and run.snapshot  # `groups` explains what a run with only counts lacks
    place = run.snapshot.file(REPORT)
    if not place.exists():
        place.write_bytes(page(run))
    return place.url


def page(run: "Run") -> bytes:
    restarts = Restarts(run)
    assert run.snapshot
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters.update(number="{:,}".format, printable=lambda value: printable(str(value)))
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    packed = gzip.compress(orjson.dumps(contents.evidence(run)), compresslevel=3, mtime=0)
    html = environment.get_template("page.html").render(
        title=_title(run.statistics["inputs"]),
        snapshot=run.snapshot,
        statistics=run.statistics,
        settings=run.settings,
        restarts=_spread(restarts),
        outline=contents.outline(run, restarts),
        evidence=Markup(base64.b64encode(packed).decode()),
        style=_source("page.css"),
        script=_source(*(f"{name}.js" for name in SCRIPTS)),
    )
    return html.encode()


def _source(*names: str) -> Markup:
    return Markup("\n".join((TEMPLATES / name).read_text(encoding="utf-8") for name in names))


def _title(inputs: list[str]) -> str:
    first = PurePosixPath(inputs[0]).name or inputs[0]
    return first + (f" and {len(inputs) - 1:,} more" if len(inputs) > 1 else "")


def _spread(restarts: Restarts) -> list[dict[str, Any]]:
    """Best first. `agreement` is the share of the kept result's pairs that a restart also made."""
    if not restarts.objectives:
        return []
    best, worst, pairs = min(restarts.objectives), max(restarts.objectives), restarts.fellows().sum()
    rows = [
        {
            "number": number,
            "objective": objective,
            "behind": (objective - best) / (worst - best or 1),
            "groups": len(set(labels.tolist())),
            "agreement": companions.sum() / pairs if pairs else 1.0,
        }
        for number, (objective, labels, companions) in enumerate(
            zip(restarts.objectives, restarts.labels, restarts.companions(), strict=True), start=1
        )
    ]
    return sorted(rows, key=lambda row: row["objective"])
