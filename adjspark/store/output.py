"""Writing a file where a user asks, without costing them an input or a run."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from adjspark.errors import AdjsparkError
from adjspark.escaping import delimited
from adjspark.store.paths import Location, StoragePath

Inputs = Iterable[Location | None]  # files, folders or globs


def writable(path: Location, inputs: Inputs) -> StoragePath:
    """Where `path` leads, unless writing there would replace one of the inputs."""
    target = StoragePath.at(path)
    if target.is_local:
        target = StoragePath.at(os.path.realpath(target.url))
        if os.path.exists(target.url) and not os.path.isfile(target.url):
            raise AdjsparkError(f"{path} is not an ordinary file. Give a file's name.")
    if target.exists() and any(_holds(StoragePath.at(kept), target) for kept in inputs if kept):
        raise AdjsparkError(f"{path} is an input or part of the run, and would be lost. Choose another name.")
    return target


def save(path: Location, content: bytes, inputs: Inputs = ()) -> str:
    """Returns the full path. The file appears whole or not at all."""
    target = writable(path, inputs)
    target.write_bytes(content)
    return target.url


def save_table(path: str, rows: Iterable[Sequence[str]], inputs: Inputs) -> None:
    """With commas in a .csv file, and tabs in any other."""
    save(path, delimited(rows, is_csv=path.lower().endswith(".csv")), inputs)


def _holds(kept: StoragePath, file: StoragePath) -> bool:
    url = os.path.realpath(kept.url) if kept.is_local else kept.url
    return f"{file.url}/".startswith(f"{url}/") or Path(file.url).match(url)
