"""What stored work is named by: everything that could have changed it. So nothing stale is ever reused."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from adjspark.corpus.locations import open_bytes
from adjspark.errors import AdjsparkError
from adjspark.settings import GROUPING, Settings

PACKAGE = Path(__file__).parents[1]


def counting_identity(settings: Settings) -> str:
    code = _code("corpus", "document.py", "evidence/schemas.py")
    return digest(asdict(settings.reading), settings.language.fingerprint(), code)


def totals_identity(shard_keys: Sequence[str]) -> str:
    return digest(shard_keys, _code("evidence", "pipeline/totalling.py"))


def results_identity(totals: str, settings: Settings, words: Sequence[str] | None) -> str:
    contents = {"adjectives": words, "weights": settings.weights and _file_digest(settings.weights)}
    return digest(totals, settings.for_stage(GROUPING) | contents, _code("."))


def digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:24]


@cache
def _code(*names: str) -> str:
    """Of these files and folders of the package, weights and templates included."""
    files = [path for name in names for path in (PACKAGE / name, *(PACKAGE / name).rglob("*"))]
    sources = hashlib.sha256()
    for name in sorted(path.relative_to(PACKAGE).as_posix() for path in files if path.is_file()):
        if "__pycache__" not in name:
            sources.update(name.encode() + (PACKAGE / name).read_bytes())
    return sources.hexdigest()


def _file_digest(path: str) -> str:
    try:
        with open_bytes(path) as file:
            return hashlib.sha256(file.read()).hexdigest()
    except OSError as error:
        raise AdjsparkError(f"Cannot read {path}: {error.strerror or error}.") from error
