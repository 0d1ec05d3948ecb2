"""The part of the settings that readers need, and the part that extraction needs. Quick to import."""

import codecs
import importlib.util
from dataclasses import dataclass
from pathlib import Path

from adjspark.conditions import Condition
from adjspark.errors import AdjsparkError

FORMATS = ("json", "csv", "tsv", "parquet", "text", "lines", "xml", "wikiextractor", "wet", "conllu")
PARSERS = ("fast", "spacy")
MAX_RECORD_BYTES = 64 << 20
PARSER_FOLDER = Path(__file__).parent / "extraction" / "parser"


@dataclass(frozen=True)
class ReadOptions:
    text_field: str | tuple[str, ...] = ()  # "text" unless given; dots reach into nested records
    id_field: str | None = None  # "id" unless given
    columns: tuple[str, ...] = ()  # of tables that have no header
    encoding: str = "utf-8"
    format: str | None = None  # one of FORMATS; otherwise told from each file's name and opening
    where: tuple[Condition, ...] = ()
    by: tuple[str, ...] = ()  # the fields whose values each document carries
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
    def text_fields(self) -> tuple[str, ...]:
        names = (self.text_field,) if isinstance(self.text_field, str) else self.text_field
        return tuple(dict.fromkeys(names)) or ("text",)

    @property
    def is_utf8(self) -> bool:
        return codecs.lookup(self.encoding).name in ("utf-8", "utf-8-sig")


@dataclass(frozen=True)
class ExtractionOptions:
    parser: str = "fast"
    model: str = "en_core_web_sm"  # the spaCy pipeline: a package or a folder
    examples: bool = True

    def check(self) -> None:
        if self.parser not in PARSERS:
            raise AdjsparkError(f"There is no parser {self.parser!r}. Choose {' or '.join(PARSERS)}.")
        if self.parser == "spacy":
            self._pipeline_description()

    def parser_files(self) -> list[Path]:
        """The weights that decide what it finds."""
        files = [PARSER_FOLDER / "lexicon.npz", PARSER_FOLDER / "network.npz"]
        if self.parser == "spacy":
            folder = self._pipeline_description().parent
            found = [folder / "meta.json", *folder.rglob("model"), *folder.rglob("config.cfg")]
            files += sorted(filter(Path.is_file, found))
        return files

    def _pipeline_description(self) -> Path:
        spec = importlib.util.find_spec(self.model) if self.model.isidentifier() else None
        description = (Path(spec.origin).parent if spec and spec.origin else Path(self.model)) / "meta.json"
        if description.is_file():
            return description
        if not self.model.isidentifier():
            raise AdjsparkError(
                f"{self.model} is not a spaCy pipeline. Give the folder that holds its meta.json."
            )
        raise AdjsparkError(
            f"The spaCy model {self.model} is not installed. "
            f"Install it: python -m spacy download {self.model}"
        )
