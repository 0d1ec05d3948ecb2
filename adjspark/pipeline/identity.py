"""What stored work is named by: everything that could have changed it. So nothing stale is ever reused."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from adjspark.corpus.locations import open_bytes
from adjspark.corpus.scale_list import Corrections
from adjspark.errors import AdjsparkError
from adjspark.settings import GROUPING, Settings
from adjspark.source_code import files_digest, modules_digest, package_digest


def counting_identity(settings: Settings) -> str:
    code = modules_digest(
        "adjspark.corpus.reading",
        "adjspark.extraction.counting",
        "adjspark.extraction.copies",
        "adjspark.extraction.mention_rows",
    )
    extraction = settings.extraction
    weights = files_digest(extraction.parser_files())
    choices = extraction.parser, extraction.examples, settings.keep_repeats
    return digest(asdict(settings.reading), *choices, weights, code)


def totals_identity(shard_keys: Sequence[str]) -> str:
    return digest(shard_keys, modules_digest("adjspark.pipeline.totalling", "adjspark.pipeline.repeats"))


def results_identity(
    totals: str, settings: Settings, words: Sequence[str] | None, corrections: Corrections | None
) -> str:
    contents = {"adjectives": words, "weights": settings.weights and _file_digest(settings.weights)}
    contents["corrections"] = repr(corrections)  # the order of its lines counts
    return digest(totals, settings.for_stage(GROUPING) | contents, package_digest())


def digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:24]


def _file_digest(path: str) -> str:
    try:
        with open_bytes(path) as file:
            return hashlib.sha256(file.read()).hexdigest()
    except OSError as error:
        raise AdjsparkError(f"Cannot read {path}: {error.strerror or error}.") from error
