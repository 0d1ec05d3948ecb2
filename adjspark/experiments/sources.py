"""Where the groups under test come from: a run, a table or lists of words."""

import os
from collections.abc import Sequence

from adjspark.api.run import Run, open_run
from adjspark.corpus.locations import filesystem_of, is_url
from adjspark.experiments.cells import FilePath
from adjspark.experiments.judges import WordGroups, read_groups
from adjspark.results.words import counted_forms


def run_from(source: object) -> Run | None:
    """The run that `source` is or names; None for a table or for lists."""
    if not isinstance(source, str | os.PathLike):
        return source if hasattr(source, "totals") else None  # type: ignore[return-value]
    location = os.fspath(source)
    if is_url(location):
        filesystem, path = filesystem_of(location)
        return opened(location) if filesystem.isdir(path) else None
    return opened(location) if os.path.isdir(location) else None


def opened(run: Run | FilePath) -> Run:
    return open_run(run) if isinstance(run, str | os.PathLike) else run


def groups_from(source: FilePath | Run | WordGroups, judged: Sequence[str]) -> WordGroups:
    if (run := run_from(source)) is not None:
        return _groups_of_run(run, judged)
    if isinstance(source, str | os.PathLike):
        return read_groups(source)
    return source  # type: ignore[return-value]


def _groups_of_run(run: Run, judged: Sequence[str]) -> WordGroups:
    """A judged word that is an inflection ("better") stands wherever its base form does."""
    spellings: dict[str, list[str]] = {}
    for word, base in counted_forms(run.totals, judged).items():
        spellings.setdefault(base, []).append(word)
    return [
        [word for base in group.adjectives for word in spellings.get(base, [base])] for group in run.groups
    ]
