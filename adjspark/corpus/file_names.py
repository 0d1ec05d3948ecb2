"""What a file's name says about it."""

import re

from adjspark.escaping import without_secrets
from adjspark.options import ReadOptions

RUN_MARKER = "adjspark-run.json"  # makes its folder a run folder
COMPRESSED = frozenset({"gz", "gzip", "bz2", "xz", "zst", "zstd"})
_FORMAT_OF_EXTENSION = {
    "json": "json",
    "jsonl": "json",
    "ndjson": "json",
    "csv": "csv",
    "tsv": "tsv",
    "tab": "tsv",
    "parquet": "parquet",
    "xml": "xml",
    "sgm": "xml",
    "sgml": "xml",
    "wet": "wet",
    "conllu": "conllu",
}

_JOB_MARKER = re.compile(r"_SUCCESS|_(common_)?metadata|_(committed|started)_\w+|.*\.crc|.*_\$folder\$")
_NOT_CORPUS = re.compile(
    r"""(?P<hidden>\..*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|_delta_log|_spark_metadata)
      | (?P<unfinished>_temporary|~\$.*|.*(~|\.(tmp|partial|crdownload|incomplete|bak|_COPYING_)))
      | (?P<about>(README|LICEN[CS]E|COPYING|CHANGELOG|CITATION)(\.(txt|md|rst|html|pdf|cff|bib))?
          | dataset_(infos?|dict)\.json | (MD5|SHA\d+)SUMS?(\.txt)? | .*\.(md5|sha\d+))
      | (?P<media>.*\.(png|jpe?g|gif|svg|webp|ico|mp3|mp4|wav|flac))""",
    re.IGNORECASE | re.VERBOSE,
)
_REASONS = {
    "hidden": "a hidden or system file",
    "unfinished": "a temporary file or backup",
    "about": "describes the corpus",
    "media": "a picture or recording",
}


def base_name(path: str) -> str:
    """The last part of a URL, or of a path in the manner of any system."""
    return without_secrets(path).replace("\\", "/").rpartition("/")[2]


def split_extensions(path: str) -> tuple[str, bool]:
    """The extension under any compression suffix, and whether there is such a suffix."""
    parts = base_name(path).lower().split(".")[1:]
    compressed = bool(parts) and parts[-1] in COMPRESSED
    if compressed:
        parts.pop()
    return (parts[-1] if parts else ""), compressed


def named_format(path: str, options: ReadOptions) -> str | None:
    """The format that the options or the extension give, if they give one."""
    by_extension = _FORMAT_OF_EXTENSION.get(split_extensions(path)[0])
    return options.format or by_extension or ("csv" if options.columns else None)


def reason_to_leave_out(name: str, *, asked_for: bool = False) -> str | None:
    """Why a file or folder is no part of a corpus. One asked for by name is left out only if a job marker."""
    if _JOB_MARKER.fullmatch(name):
        return "a job's marker or checksum"
    match = None if asked_for else _NOT_CORPUS.fullmatch(name)
    return _REASONS[str(match.lastgroup)] if match else None
