"""Writing a file where a user asks, without costing them an input or a run."""

import os
from collections.abc import Iterable, Sequence

from adjspark.errors import AdjsparkError
from adjspark.escaping import delimited
from adjspark.store.folder import CONTENTS, RunFolder
from adjspark.store.inputs import is_same_file, resolved, was_read
from adjspark.store.paths import Location, StoragePath

Inputs = Iterable[Location | RunFolder | None]  # a run folder stands for all that it holds and was made from


def writable(path: Location, inputs: Inputs, content: bytes | None = None) -> StoragePath:
    """Where `path` leads, unless writing there would replace one of the inputs."""
    target = StoragePath.at(resolved(path))
    if os.path.exists(target.url) and not os.path.isfile(target.url):
        raise AdjsparkError(f"{path} is not an ordinary file. Give a file's name.")
    for kept in filter(None, inputs):
        if isinstance(kept, RunFolder):
            _check_outside(kept, target)
            is_input = target.exists() and not _holds(target, content) and was_read(path, kept)
        else:
            is_input = is_same_file(resolved(kept), target.url)
        if is_input:
            raise AdjsparkError(f"{path} is an input, and would be lost. Choose another name.")
    return target


def save(path: Location, content: bytes, inputs: Inputs = ()) -> str:
    """Returns the full path. The file appears whole or not at all."""
    target = writable(path, inputs, content)
    target.write_bytes(content)
    return target.url


def save_table(path: str, rows: Iterable[Sequence[str]], inputs: Inputs) -> None:
    """With commas in a .csv file, and tabs in any other."""
    save(path, delimited(rows, is_csv=path.lower().endswith(".csv")), inputs)


def _holds(file: StoragePath, content: bytes | None) -> bool:
    """Then it is the same export again, even where a format-1 folder cannot tell it from an input."""
    return content is not None and file.size() == len(content) and file.read_bytes() == content


def _check_outside(folder: RunFolder, target: StoragePath) -> None:
    names = target.url.replace(os.sep, "/").split("/")
    holders = ["/".join(names[:depth]) for depth in range(2, len(names) + 1)]
    if any(is_same_file(holder, (folder.place / name).url) for holder in holders for name in CONTENTS):
        raise AdjsparkError(
            f"{target} is among the run's own files, and would be lost. Choose another place."
        )
