"""Every setting, declared once: for the command line, the TOML file and Python. Quick to import."""

import dataclasses
import difflib
import os
import reprlib
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Integral
from typing import Any, NamedTuple

from adjspark.conditions import Condition
from adjspark.errors import AdjsparkError
from adjspark.escaping import without_secrets
from adjspark.options import FORMATS, PARSERS, ExtractionOptions, ReadOptions

COUNTING, GROUPING, SPARK = "counting", "grouping", "Spark"
METHODS = ("blend", "paper", "anchor")
MEASURES = ("kendall", "lin")
MOST_ADJECTIVES = 20_000  # the distances between this many take 3.2 GB
MOST_RESTARTS = 10_000
_MOST_CHARACTERS = 1 << 20
_MOST_DOTS = 900  # tomllib's time and memory grow with the square of a dotted key's parts


class SettingsError(AdjsparkError):
    """The request itself is wrong, so trying it again cannot help."""

    exit_code = 2


class Rule(NamedTuple):
    stage: str
    kind: type  # `tuple` is a list of strings, and `dict` a table of Spark properties
    placeholder: str
    help: str
    choices: tuple[str, ...] = ()
    bounds: tuple[float, float] | None = None
    is_path: bool = False


def _setting(default: Any, stage: str, kind: type, placeholder: str, help: str, **limits: Any) -> Any:
    return dataclasses.field(
        default=default, metadata={"rule": Rule(stage, kind, placeholder, help, **limits)}
    )


_POSITIVE = (1, 2**63 - 1)


@dataclass(frozen=True)
class Settings:
    # fmt: off
    text_field: tuple[str, ...] = _setting(
        (), COUNTING, tuple, "FIELD", "the field or column with the text, if not `text`; may be repeated")
    id_field: str | None = _setting(
        None, COUNTING, str, "FIELD", "the field or column that names a document, if not `id`")
    columns: tuple[str, ...] = _setting(
        (), COUNTING, tuple, "A,B,C", "the names of the columns, for a table that has no header")
    encoding: str = _setting(
        ReadOptions.encoding, COUNTING, str, "NAME", "the encoding of the input files")
    format: str | None = _setting(
        None, COUNTING, str, "FORMAT", "the input's format, if its files do not show it", choices=FORMATS)
    where: tuple[str, ...] = _setting(
        (), COUNTING, tuple, "CONDITION", "read only such records, as in lang=en or 'score<=4'; repeatable")
    by: tuple[str, ...] = _setting(
        (), COUNTING, tuple, "FIELD", "count by this field, for `about --by` and `contrast`; may be repeated")
    limit: int | None = _setting(
        None, COUNTING, int, "N", "read only the first N documents, for a trial", bounds=_POSITIVE)
    max_bad_share: float = _setting(
        ReadOptions.max_bad_share, COUNTING, float, "SHARE",
        "fail if more than this share of a shard's records is unreadable", bounds=(0, 1))
    parser: str = _setting(
        ExtractionOptions.parser, COUNTING, str, "PARSER", "what finds the phrases", choices=PARSERS)
    model: str = _setting(
        ExtractionOptions.model, COUNTING, str, "NAME", "the package or folder that --parser spacy loads")
    examples: bool = _setting(
        ExtractionOptions.examples, COUNTING, bool, "", "keep snippets of the corpus as examples")
    keep_repeats: bool = _setting(
        False, COUNTING, bool, "", "count every copy of a repeated paragraph, and not just one")

    method: str = _setting(
        "blend", GROUPING, str, "METHOD", "how adjectives are grouped", choices=METHODS)
    measure: str = _setting(
        "kendall", GROUPING, str, "MEASURE", "the similarity that --method anchor uses", choices=MEASURES)
    weights: str | None = _setting(
        None, GROUPING, str, "FILE", "refitted weights for --method blend", is_path=True)
    without: tuple[str, ...] = _setting(
        (), GROUPING, tuple, "MODULE", "leave out this module, such as prior; may be repeated")
    adjectives: str | None = _setting(
        None, GROUPING, str, "FILE", "group exactly the adjectives that this file lists", is_path=True)
    corrections: str | None = _setting(
        None, GROUPING, str, "FILE", "your own scales, which the corpus fills in around", is_path=True)
    noun: str | None = _setting(
        None, GROUPING, str, "WORD", "group only adjectives that modify this noun")
    top: int = _setting(
        3000, GROUPING, int, "N", "group the N most frequent adjectives", bounds=(2, MOST_ADJECTIVES))
    min_count: int = _setting(
        5, GROUPING, int, "N", "pass over adjectives seen fewer than N times", bounds=_POSITIVE)
    clusters: int | None = _setting(
        None, GROUPING, int, "K", "make exactly K groups", bounds=(1, MOST_ADJECTIVES))
    restarts: int = _setting(
        16, GROUPING, int, "N", "keep the best of N searches", bounds=(1, MOST_RESTARTS))
    seed: int = _setting(
        0, GROUPING, int, "N", "the seed of the searches' random starts", bounds=(0, 2**63 - 1))

    master: str | None = _setting(
        None, SPARK, str, "URL", "local[N], spark://…, yarn, k8s://… or sc://… (default: all local cores)")
    spark: tuple[tuple[str, str], ...] = _setting(
        (), SPARK, dict, "KEY=VALUE", "a Spark property; may be repeated")
    # fmt: on

    @classmethod
    def of(cls, config: str | os.PathLike[str] | None = None, **overrides: Any) -> "Settings":
        """Checked settings: the defaults, under those of the TOML file `config`, under `overrides`."""
        values = _from_file(os.fspath(config)) if config is not None else {}
        given = _checked({name: value for name, value in overrides.items() if value is not None})
        properties = dict(values.get("spark", ())) | dict(given.get("spark", ()))
        values |= given | {"spark": tuple(properties.items())}
        settings = cls(**values)
        settings._check_together()
        return settings

    def for_stage(self, stage: str) -> dict[str, Any]:
        """As they may be stored and shown."""
        values = {name: getattr(self, name) for name, rule in RULES.items() if rule.stage == stage}
        paths = [name for name, value in values.items() if value and RULES[name].is_path]
        return values | {name: without_secrets(values[name]) for name in paths}

    @property
    def reading(self) -> ReadOptions:
        return ReadOptions(
            text_field=self.text_field,
            id_field=self.id_field,
            columns=tuple(name.strip() for names in self.columns for name in names.split(",")),
            encoding=self.encoding,
            format=self.format,
            where=tuple(sorted(set(map(Condition.parse, self.where)))),
            by=tuple(sorted(set(self.by))),
            max_bad_share=self.max_bad_share,
        )

    @property
    def extraction(self) -> ExtractionOptions:
        return ExtractionOptions(parser=self.parser, model=self.model, examples=self.examples)

    def _check_together(self) -> None:
        if self.method == "anchor" and self.clusters is not None:
            raise SettingsError("The anchor method finds the number of groups itself. Leave out clusters.")
        for name, needed, value in (
            ("measure", "method", "anchor"),
            ("weights", "method", "blend"),
            ("model", "parser", "spacy"),
        ):
            if getattr(self, name) != getattr(Settings, name) and getattr(self, needed) != value:
                raise SettingsError(f"{name} needs --{needed} {value}. Add that, or leave {name} out.")
        if self.adjectives is not None and self.noun is not None:
            raise SettingsError("adjectives and noun are two ways to choose what is grouped. Give only one.")
        if self.adjectives is None and (self.clusters or 0) > self.top:
            raise SettingsError(f"Cannot make {self.clusters} clusters of the top {self.top}. Ask for fewer.")
        try:
            _ = self.reading
        except AdjsparkError as error:
            raise SettingsError(str(error)) from None


RULES: dict[str, Rule] = {field.name: field.metadata["rule"] for field in dataclasses.fields(Settings)}
_KIND_NAMES = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    tuple: "a list of texts",
    dict: "a table of Spark properties",
}


def _from_file(path: str) -> dict[str, Any]:
    text = ""
    try:
        with open(path, encoding="utf-8-sig") as file:
            text = file.read(_MOST_CHARACTERS + 1)
        if len(text) > _MOST_CHARACTERS:
            raise SettingsError(f"over the limit of {_MOST_CHARACTERS:,} characters for a settings file.")
        if any(line.count(".") > _MOST_DOTS for line in text.split("\n")):
            raise RecursionError
        values = _checked({name.replace("-", "_"): value for name, value in tomllib.loads(text).items()})
    except RecursionError:
        raise SettingsError(f"The settings file {path} is nested too deeply. Flatten it.") from None
    except OSError as error:
        raise SettingsError(f"Cannot read the settings file {path}: {error.strerror}.") from None
    except UnicodeError:
        raise SettingsError(f"The settings file {path} is not UTF-8. Save it as that.") from None
    except ValueError as error:
        hint = " Put a path with backslashes in single quotes." * ("\\" in text)
        raise SettingsError(f"The settings file {path} is not valid TOML: {error}.{hint}") from None
    except SettingsError as error:
        raise SettingsError(f"{path}: {error}") from None
    for name, value in values.items():
        if RULES[name].is_path and "://" not in value:  # a scheduler's working folder is anybody's guess
            values[name] = os.path.join(os.path.dirname(path), os.path.expanduser(value))
    return values


def _checked(values: Mapping[str, Any]) -> dict[str, Any]:
    for name in values.keys() - RULES.keys():
        near = difflib.get_close_matches(name, RULES, n=1)
        hint = f"Did you mean {near[0]}?" if near else f"The settings are: {', '.join(RULES)}."
        raise SettingsError(f"There is no setting {name!r}. {hint}")
    return {
        name: _checked_value(name, _plain(value, RULES[name]), RULES[name]) for name, value in values.items()
    }


def _plain(value: Any, rule: Rule) -> Any:
    """Other natural spellings of a value, as the setting's own type."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if rule.kind is int and isinstance(value, Integral) and not isinstance(value, bool):  # NumPy's too
        return int(value)
    if rule.kind is float and type(value) is int:
        return float(value)
    if rule.kind is tuple and isinstance(value, str | list):
        return (value,) if isinstance(value, str) else tuple(value)
    return value


def _checked_value(name: str, value: Any, rule: Rule) -> Any:
    holds_only_text = not isinstance(value, tuple) or all(isinstance(part, str) for part in value)
    is_right_kind = type(value) is rule.kind and holds_only_text
    if not is_right_kind:
        raise SettingsError(f"{name} must be {_KIND_NAMES[rule.kind]}, not {reprlib.repr(value)}.")
    if value == "" or (name in ("text_field", "by") and "" in value):
        raise SettingsError(f"{name} is empty. Give it a value, or leave it out.")
    if rule.choices and value not in rule.choices:
        raise SettingsError(f"{name} must be one of {', '.join(rule.choices)}, not {value!r}.")
    if rule.bounds and not rule.bounds[0] <= value <= rule.bounds[1]:
        side = f"at most {rule.bounds[1]:,}" if value > rule.bounds[1] else f"at least {rule.bounds[0]}"
        raise SettingsError(f"{name} must be {side}, not {value}.")
    return tuple(_properties(value).items()) if rule.kind is dict else value


def _properties(table: Mapping[str, Any], prefix: str = "") -> dict[str, str]:
    """TOML reads an unquoted `executor.memory` as nested tables."""
    flat: dict[str, str] = {}
    for key, value in table.items():
        if isinstance(value, dict):
            flat |= _properties(value, f"{prefix}{key}.")
        else:
            name = "spark." + (prefix + key).removeprefix("spark.")
            flat[name] = str(value).lower() if isinstance(value, bool) else str(value)
    return flat
