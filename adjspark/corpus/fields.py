"""From a record to documents: their text, their ids and values, and whether --where selects them."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from adjspark.corpus.field_paths import ABSENT, each_item, field_names, is_gap, leaves, look_up
from adjspark.corpus.field_values import DistinctValues, cell_of, predicates_by_field
from adjspark.corpus.log import FILTERED_OUT, MALFORMED, NO_TEXT, Skip
from adjspark.document import Document
from adjspark.errors import AdjsparkError
from adjspark.escaping import printable
from adjspark.options import ReadOptions

_RECORDS_DESCRIBED = 50
_NAMES_SHOWN = 40


class Fields:
    """Picks from the records of one file, and notices a field that none of them has."""

    def __init__(self, options: ReadOptions) -> None:
        self.texts = options.text_fields
        self.id = options.id_field or "id"
        self.columns = options.columns
        self.where = predicates_by_field(options.where)
        self._by = list(map(DistinctValues, options.by))
        # Each with the option that names it, the text first.
        self.required = dict.fromkeys(self.texts, "--text-field")
        if options.id_field:
            self.required.setdefault(self.id, "--id-field")
        for option, names in (("--where", self.where), ("--by", options.by)):
            for name in names:
                self.required.setdefault(name, option)
        self.unseen = list(self.required)
        self.records = 0
        self._present: dict[str, None] = {}
        self._texts_by_items: dict[str, list[str]] = {}  # by their name up to its last `*`
        for name in self.texts:
            self._texts_by_items.setdefault(name[: name.rfind("*") + 1], []).append(name)

    def documents(self, record: dict[str, Any], line: int, fallback_id: str) -> Iterator[Document | Skip]:
        """One for the record, or one for each item that a `*` in a text field stands for."""
        try:
            number = 0
            for items, texts in self._texts_by_items.items():
                if not items:
                    yield self._document(record, texts, line, fallback_id)
                    continue
                for item, narrowed in each_item(record, items.split(".")):
                    number += 1
                    own = item | narrowed if isinstance(item, dict) else narrowed
                    yield self._document(own, texts, line, fallback_id and f"{fallback_id}.{number}")
            if not number and "" not in self._texts_by_items:
                yield self._document(record, [], line, fallback_id)
        except RecursionError:
            yield Skip(MALFORMED, line, "nested too deeply")

    def _document(
        self, record: dict[str, Any], texts: list[str], line: int, fallback_id: str
    ) -> Document | Skip:
        self.records += 1
        if self.unseen:
            self.unseen = [name for name in self.unseen if look_up(record, name) is ABSENT]
            if self.unseen and self.records <= _RECORDS_DESCRIBED:
                self._present.update(dict.fromkeys(islice(field_names(record), _NAMES_SHOWN + 1)))
        for name, passes in self.where.items():
            if not passes(look_up(record, name)):
                return Skip(FILTERED_OUT)
        paragraphs = []
        for name in texts:
            value = look_up(record, name)
            for part in [value] if type(value) is str else leaves(value):
                if not isinstance(part, str):
                    inner = ", ".join(islice(field_names(part, name), 5))
                    why = f"{name!r} holds {inner if inner != name else 'a value'}, not text"
                    return Skip(MALFORMED, line, f"{printable(why)} (see --text-field)")
                if part and not part.isspace():
                    paragraphs.append(part)
        if not paragraphs:
            return Skip(NO_TEXT)
        id = look_up(record, self.id)
        if isinstance(id, dict | list):  # as MongoDB's {"$oid": ...}, or a whole column saved by pandas
            id = next(iter(id.values() if isinstance(id, dict) else id)) if len(id) == 1 else None
        cells = tuple([seen.add(cell_of(look_up(record, seen.field))) for seen in self._by])
        return Document(fallback_id if is_gap(id) else str(id), "\n\n".join(paragraphs), cells=cells)

    def unseen_error(self, path: str) -> AdjsparkError:
        return self.absent_error(path, self.unseen[0], self._present)

    def absent_error(self, path: str, name: str, present: Iterable[str], advice: str = "") -> AdjsparkError:
        names = [printable(other[:60]) for other in present]
        shown = ", ".join(names[:_NAMES_SHOWN]) + (", ..." if len(names) > _NAMES_SHOWN else "")
        return AdjsparkError(
            f"{path} has no field {name!r}. Its fields are: {shown or 'none'}. "
            f"Choose one with {self.required[name]}{advice}."
        )
