"""The report: one HTML file that needs nothing else."""

import base64
import gc
import gzip
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import Any

import orjson
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from adjspark.escaping import printable
from adjspark.query.stability import RestartAgreement
from adjspark.report import REPORT, contents
from adjspark.results.record import Results
from adjspark.store.output import save
from adjspark.threads import one_blas_thread

TEMPLATES = Path(__file__).with_name("templates")
# They share one scope, and each uses only those before it.
SCRIPTS = """
    elements run address search rows axis heatmap cards word pair sections verdicts subsets nouns page
""".split()


def write_report(results: Results, path: str | os.PathLike[str] | None = None) -> str:
    """Returns where it is. Without a path that is in the snapshot, and it is written only if damaged."""
    if path is not None:
        return save(path, page(results), results.inputs)
    snapshot = results.snapshot
    assert results.groups and snapshot  # `groups` explains what a run with only counts lacks
    snapshot.check_present()
    if snapshot.is_format_1:  # its own report is unmasked, and it must not be changed
        return save(Path(tempfile.mkdtemp(prefix="adjspark-"), REPORT), page(results))
    place = snapshot.file(REPORT)
    if snapshot.manifest["files"] is None or place in snapshot.damaged():
        place.write_bytes(page(results))
    return place.url


def page(results: Results) -> bytes:
    restarts = RestartAgreement(results)
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters.update(number="{:,}".format, printable=lambda value: printable(str(value)))
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    with one_blas_thread(), _seldom_collecting():
        packed = gzip.compress(orjson.dumps(contents.evidence(results, restarts)), compresslevel=4, mtime=0)
    html = environment.get_template("page.html").render(
        title=_title(results.statistics["inputs"]),
        snapshot=results.snapshot,
        statistics=results.statistics,
        settings=results.settings,
        restarts=_spread(restarts),
        outline=contents.outline(results, restarts),
        evidence=Markup(base64.b64encode(packed).decode()),
        style=_source("page.css", "scales.css", "evidence.css", "topics.css"),
        theme=_source("theme.js"),
        script=_source(*(f"{name}.js" for name in SCRIPTS)),
    )
    return html.encode()


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    """The garbage collector would walk the evidence's millions of small objects again and again."""
    earlier = gc.get_threshold()
    gc.set_threshold(1_000_000)
    try:
        yield
    finally:
        gc.set_threshold(*earlier)


def _source(*names: str) -> Markup:
    return Markup("\n".join((TEMPLATES / name).read_text(encoding="utf-8") for name in names))


def _title(inputs: list[str]) -> str:
    first = PurePath(inputs[0]).name or inputs[0]
    return first + (f" and {len(inputs) - 1:,} more" if len(inputs) > 1 else "")


def _spread(restarts: RestartAgreement) -> list[dict[str, Any]]:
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
