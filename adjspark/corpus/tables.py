"""CSV and TSV exports: a document in each row."""

import re
from collections.abc import Iterator
from itertools import chain, islice, zip_longest

from adjspark.corpus.delimited import (
    DELIMITERS,
    HEADER_SEARCH_LINES,
    Header,
    column_name,
    find_header,
    given_header,
    is_value,
    likely_header,
    split_rows,
)
from adjspark.corpus.fields import Fields
from adjspark.corpus.log import MALFORMED, Skip, invalid_bytes
from adjspark.corpus.source import Source, count_line_ends, is_valid
from adjspark.document import Document
from adjspark.errors import AdjsparkError

_ID = re.compile(r"(?=.*\d)[\w.:/-]+( [\d:]+)?")  # or a number or a date


def read_table_rows(source: Source, fields: Fields) -> Iterator[Document | Skip]:
    lines = (_decoded(line) for _, _, line in source.lines())
    opening = list(islice(lines, HEADER_SEARCH_LINES))
    header = find_header(opening, [fields.texts])
    if fields.columns and (not header or header.line > 1 or any(map(is_value, header.cells))):
        header = given_header(opening, fields.columns)
    elif header is None:
        header = likely_header(opening)
        if header is None:
            return
        if any(map(is_value, header.cells)):
            raise _headless_error(source.path, opening, header, fields.texts[0])
    layout, name = _Layout(header, fields, source.path), source.piece.file_name
    above: list[str] = []
    for line, cells in split_rows(chain(opening, lines), header.delimiter, len(header.cells)):
        if line <= header.line:
            continue
        if cells is None:
            yield Skip(MALFORMED, line, "a quote is not closed properly")
        elif not (content := "".join(cells).strip()):
            continue
        elif len(content) < layout.longest_header and layout.is_header(line, cells, above):
            layout = _Layout(Header(line, header.delimiter, cells), fields, source.path)
        elif not layout.fits(cells):
            yield Skip(MALFORMED, line, f"{len(cells)} cells under {len(layout.columns)} columns")
        elif not is_valid(content):
            yield invalid_bytes(line)
        else:
            yield from fields.documents(layout.record(cells), line, f"{name}:{line}")
            above = cells


def _headless_error(path: str, lines: list[str], first: Header, text: str) -> AdjsparkError:
    rows = [cells for _, cells in split_rows(lines, first.delimiter) if cells]
    letters = [sum(map(str.isalpha, "".join(column))) for column in zip_longest(*rows, fillvalue="")]
    names = [text if count == max(letters) else f"column{at + 1}" for at, count in enumerate(letters[:40])]
    row = " | ".join(cell[:40] for cell in first.cells)[:300]
    return AdjsparkError(
        f"{path} has no field {text!r}, and its header seems to be missing: line {first.line} is {row!r}. "
        f"Name the columns, as in --columns {','.join(names)}. "
        "If that line is the header, choose from it with --text-field. For plain text, pass --format text."
    )


def _decoded(line: bytes) -> str:
    if line.isspace() and (count := count_line_ends(line)) > 1:
        return "\n" * count
    return line.rstrip(b"\r\n\x1a").decode(errors="surrogateescape").removeprefix("\ufeff") + "\n"


class _Layout:
    """Where a header puts the fields. Each of several joined exports has its own."""

    def __init__(self, header: Header, fields: Fields, path: str) -> None:
        self.header, self.columns, self.path = header, header.columns, path
        self.names = set(filter(None, self.columns))
        self.longest_header = 2 * len("".join(header.cells)) + 100
        self.positions = {name: self._positions(name, fields) for name in (*fields.required, fields.id)}
        self.first_text = min(self.positions[name][0] for name in fields.texts)

    def _positions(self, name: str, fields: Fields) -> list[int]:
        """The column of that very name, and then any of that name in another case."""
        spellings = [cell.strip() for cell in self.header.cells]
        found = [at for at, column in enumerate(self.columns) if column == column_name(name)]
        if len({spellings[at] for at in found}) < len(found):
            if name in fields.required:
                raise AdjsparkError(
                    f"{self.path}:{self.header.line}: two columns are named {name!r}. Rename one."
                )
            return []
        if not found and name in fields.required:
            advice = "" if fields.columns else ", or use --columns if the header is missing"
            raise fields.absent_error(self.path, name, filter(None, spellings), advice)
        return sorted(found, key=lambda at: spellings[at] != name)

    def is_header(self, line: int, cells: list[str], above: list[str]) -> bool:
        parts = re.split(f"[{DELIMITERS}]", cells[0]) if len(cells) == 1 else cells
        names = list(map(column_name, parts))
        shared = self.names.intersection(names)
        if not shared:
            return False
        if len(self.names) == 1:
            return set(filter(None, names)) == shared
        has_values = any(is_value(name) for name in names if name not in shared)
        if len(shared) == 1:  # only the text's name, moved, and nothing like the values above
            text = self.columns[self.first_text]
            has_moved = text in shared and names.index(text) != self.first_text
            return has_moved and len(cells) > 1 and not has_values and any(map(is_value, above))
        if len(cells) == 1 or (has_values and len(cells) > len(self.columns)):
            raise AdjsparkError(
                f"{self.path}:{line}: another table begins here, with another separator or in mid-line. "
                "Give each table as a file of its own."
            )
        return len(shared) > 2 or not has_values

    def fits(self, cells: list[str]) -> bool:
        """A row may omit its last, empty cells. One that stops before the text may be a fragment."""
        if len(cells) > self.first_text:
            return not "".join(cells[len(self.columns) :]).strip()
        return bool(_ID.fullmatch(cells[0].strip())) if len(cells) == 1 else len(cells[0].split()) <= 5

    def record(self, cells: list[str]) -> dict[str, str]:
        record = dict.fromkeys(self.positions, "")
        for name, positions in self.positions.items():
            for at in positions:
                if at < len(cells) and not record[name]:
                    record[name] = cells[at].strip()
        return record
