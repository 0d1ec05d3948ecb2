"""Writing a file where a user asks, without costing them their corpus or their run."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from adjspark.errors import AdjsparkError
from adjspark.store.place import Place

if TYPE_CHECKING:
    from adjspark.run import Run

RUN_FILES = ("adjspark-run.json", "latest.json", "claim.lock", "claims", "shards", "totals", "snapshots")


def save(run: "Run", path: str | os.PathLike[str], content: bytes) -> str:
    """Returns the full path. The file appears whole or not at all."""
    place = Place.at(path)
    if place.is_local:
        place = Place.at(os.path.realpath(place.url))
        if os.path.exists(place.url) and not os.path.isfile(place.url):
            raise AdjsparkError(f"{path} is not an ordinary file. Give a file's name.")
    if place.exists():
        own = [run.folder.place / name for name in RUN_FILES]
        read = [
            *run.statistics.get("inputs", ()),
            run.settings.get("adjectives"),
            run.settings.get("weights"),
        ]
        if any(_holds(kept, place) for kept in (*own, *map(Place.at, filter(None, read)))):
            raise AdjsparkError(
                f"{path} is part of this run or its input, and would be lost. Choose another name."
            )
    place.write_bytes(content)
    return place.url


def _holds(kept: Place, file: Place) -> bool:
    """`kept` is a file, a folder or a glob."""
    url = os.path.realpath(kept.url) if kept.is_local else kept.url
    return f"{file.url}/".startswith(f"{url}/") or Path(file.url).match(url)
