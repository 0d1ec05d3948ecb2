"""From a record to a document: its text, its id, and whether --where selects it."""

from collections.abc import Iterable, Iterator
from typing import Any

from adjspark.corpus.log import FILTERED_OUT, MALFORMED, NO_TEXT, Skip
from adjspark.document import Document
from adjspark.errors import AdjsparkError
from adjspark.escaping import printable
from adjspark.options import ReadOptions

_ABSENT: Any = object()
_RECORDS_DESCRIBED = 50
_NAMES_SHOWN = 40


class Fields:
    """Picks from the records of one file, and notices a field that none of them has."""

    def __init__(self, options: ReadOptions) -> None:
        self.text = options.text_field or "text"
        self.id = options.id_field or "id"
        self.where: dict[str, list[str]] = {}
        for name, value in options.where:
            self.where.setdefault(name, []).append(value)
        self.required = dict.fromkeys(self.where, "--where")  # each with the option that names it
        if options.id_field:
            self.required[self.id] = "--id-field"
        self.required[self.text] = "--text-field"
        self.unseen = list(self.required)
        self.records = 0
        self._present: dict[str, None] = {}

    def document(self, record: dict[str, Any], line: int, fallback_id: str) -> Document | Skip:
        self.records += 1
        if self.unseen:
            self.unseen = [name for name in self.unseen if _look_up(record, name) is _ABSENT]
            if self.unseen and self.records <= _RECORDS_DESCRIBED:
                self._present.update(dict.fromkeys(_field_names(record)))
        for name, wanted in self.where.items():
            if not _matches(_look_up(record, name), wanted):
                return Skip(FILTERED_OUT)
        text = _look_up(record, self.text)
        if type(text) is not str:
            parts = list(_leaves(text))
            if not all(isinstance(part, str) for part in parts):
                inner = ", ".join(list(_field_names(text, self.text))[:5])
                why = f"{self.text!r} holds {inner if inner != self.text else 'a value'}, not text"
                return Skip(MALFORMED, line, f"{printable(why)} (see --text-field)")
            text = "\n\n".join(parts)
        if not text or text.isspace():
            return Skip(NO_TEXT)
        id = _look_up(record, self.id)
        return Document(fallback_id if id is _ABSENT or id is None or id == "" else str(id), text)

    def unseen_error(self, path: str) -> AdjsparkError:
        return self.absent_error(path, self.unseen[-1], self._present)

    def absent_error(self, path: str, name: str, present: Iterable[str]) -> AdjsparkError:
        names = [printable(other[:60]) for other in present]
        shown = ", ".join(names[:_NAMES_SHOWN]) + (", ..." if len(names) > _NAMES_SHOWN else "")
        return AdjsparkError(
            f"{path} has no field {name!r}. Its fields are: {shown or 'none'}. "
            f"Choose one with {self.required[name]}."
        )


def _look_up(value: Any, name: str) -> Any:
    """Follow a dotted name, through lists too. A key that itself contains dots comes first."""
    if isinstance(value, dict):
        if name in value:
            return value[name]
        outer, _, inner = name.partition(".")
        return _look_up(value[outer], inner) if inner and outer in value else _ABSENT
    if isinstance(value, list):
        return [found for item in value if (found := _look_up(item, name)) is not _ABSENT] or _ABSENT
    return _ABSENT


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, list):
        for item in value:
            yield from _leaves(item)
    elif value is not _ABSENT and value is not None and value == value:  # pandas writes a gap as NaN
        yield value


def _field_names(value: Any, prefix: str = "") -> Iterator[str]:
    if isinstance(value, list) and value:
        yield from _field_names(value[0], prefix)
    elif isinstance(value, dict) and (value or not prefix):
        for key, inner in value.items():
            yield from _field_names(inner, f"{prefix}.{key}" if prefix else key)
    else:
        yield prefix


def _matches(value: Any, wanted: list[str]) -> bool:
    if isinstance(value, str):
        return value in wanted
    if isinstance(value, list):
        return any(_matches(item, wanted) for item in value)
    if isinstance(value, bool):
        return str(value).lower() in map(str.lower, wanted)
    if isinstance(value, float) and value.is_integer() and str(int(value)) in wanted:
        return True
    if isinstance(value, int) and f"{value}.0" in wanted:
        return True
    return value is not _ABSENT and ("null" if value is None else str(value)) in wanted
