"""What was read, and what was skipped and why."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

DOCUMENTS = "documents"
NO_TEXT = "no_text"
FILTERED_OUT = "filtered_out"
MALFORMED = "malformed"
INVALID_BYTES = "invalid_bytes"

MAX_PROBLEMS = 20


class Skip(NamedTuple):
    """What a format's reader yields in place of a document."""

    reason: str
    line: int = 0  # counted from the start of the piece
    why: str = ""  # given for faults only


def invalid_bytes(line: int) -> Skip:
    return Skip(INVALID_BYTES, line, "bytes that are invalid in the encoding (see --encoding)")


@dataclass
class ReadLog:
    counts: Counter[str] = field(default_factory=Counter)  # documents, and skipped records by reason
    problems: list[str] = field(default_factory=list)  # the first MAX_PROBLEMS, as "file:line: why"
