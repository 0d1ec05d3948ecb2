"""The settings that decide what extraction finds. Quick to import."""

import hashlib
import importlib.util
from dataclasses import dataclass
from pathlib import Path

from adjspark.errors import AdjsparkError

MODEL_FOLDER = Path(__file__).parent / "model"
PARSERS = ("fast", "spacy")


@dataclass(frozen=True)
class LanguageOptions:
    parser: str = "fast"
    model: str = "en_core_web_sm"  # the spaCy pipeline: a package or a folder
    examples: bool = True

    def check(self) -> None:
        if self.parser not in PARSERS:
            raise AdjsparkError(f"There is no parser {self.parser!r}. Choose {' or '.join(PARSERS)}.")
        if self.parser == "spacy":
            self._pipeline_description()

    def fingerprint(self) -> str:
        """Changes whenever the same text could give other counts."""
        package = Path(__file__).parents[1]
        sources = [*package.glob("language/*.py"), *MODEL_FOLDER.glob("*.npz"), package / "evidence/kinds.py"]
        digest = hashlib.sha256(f"{self.parser} {self.examples}".encode())
        if self.parser == "spacy":
            folder = self._pipeline_description().parent
            sources += [folder / "meta.json", *folder.rglob("model"), *folder.rglob("config.cfg")]
        for path in sorted(filter(Path.is_file, sources), key=lambda path: path.parts[-2:]):
            digest.update(path.read_bytes())
        return digest.hexdigest()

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
