"""How a corpus is to be read."""

import codecs
from dataclasses import dataclass

from adjspark.errors import AdjsparkError

FORMATS = ("json", "csv", "tsv", "parquet", "text", "lines", "wikiextractor", "wet", "conllu")
MAX_RECORD_BYTES = 64 << 20


@dataclass(frozen=True)
class ReadOptions:
    text_field: str | None = None  # "text" unless given; dots reach into nested records
    id_field: str | None = None  # "id" unless given
    encoding: str = "utf-8"
    format: str | None = None  # one of FORMATS; otherwise told from each file's name and opening
    where: tuple[tuple[str, str], ...] = ()  # every field must match, each with any of its values
    limit: int | None = None  # documents per shard
    max_bad_share: float = 0.05  # of a shard's records

    def __post_init__(self) -> None:
        try:
            "".encode(self.encoding)
        except LookupError:
            raise AdjsparkError(
                f"Unknown encoding {self.encoding!r}. Common ones are utf-8, cp1252 and utf-16."
            ) from None
        if self.format is not None and self.format not in FORMATS:
            raise AdjsparkError(f"Unknown format {self.format!r}. Choose from {', '.join(FORMATS)}.")
        if self.limit is not None and self.limit < 1:
            raise AdjsparkError(f"The limit must be at least 1, not {self.limit}.")
        if not 0 <= self.max_bad_share <= 1:
            raise AdjsparkError(f"max_bad_share must be from 0 to 1, not {self.max_bad_share}.")

    @property
    def is_utf8(self) -> bool:
        return codecs.lookup(self.encoding).name in ("utf-8", "utf-8-sig")
