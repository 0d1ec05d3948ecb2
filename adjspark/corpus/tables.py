"""CSV and TSV exports: a document in each row."""

from collections.abc import Iterator
from itertools import chain, islice

from adjspark.corpus.delimited import (
    HEADER_SEARCH_LINES,
    Header,
    column_name,
    find_header,
    likely_header,
    split_rows,
)
from adjspark.corpus.fields import Fields
from adjspark.corpus.log import MALFORMED, Skip, invalid_bytes
from adjspark.corpus.source import Source
from adjspark.document import Document
from adjspark.errors import AdjsparkError


def read_table_rows(source: Source, fields: Fields) -> Iterator[Document | Skip]:
    lines = (
        line.rstrip(b"\r\n\x1a").decode(errors="surrogateescape").removeprefix("\ufeff") + "\n"
        for _, _, line in source.lines()
    )
    opening = list(islice(lines, HEADER_SEARCH_LINES))
    header = find_header(opening, [[fields.text]]) or likely_header(opening)
    if header is None:
        return
    positions = _positions(header, fields, source.path)
    columns, name = header.columns, source.piece.file_name
    width = max(index for index, column in enumerate(columns) if column) + 1
    for line, cells in split_rows(chain(opening, lines), header.delimiter, len(columns)):
        if line <= header.line:
            continue
        if cells is None:
            yield Skip(MALFORMED, line, "a quote is not closed properly")
        elif not "".join(cells).strip() or cells == header.cells:  # joined files repeat their header
            continue
        elif len(cells) < width or "".join(cells[len(columns) :]).strip():
            yield Skip(MALFORMED, line, f"{len(cells)} cells under {width} columns")
        elif not _is_valid("".join(cells)):
            yield invalid_bytes(line)
        else:
            record = {field: cells[index].strip() for field, index in positions.items()}
            yield fields.document(record, line, f"{name}:{line}")


def _positions(header: Header, fields: Fields, path: str) -> dict[str, int]:
    columns, positions = header.columns, {}
    for name in (*reversed(fields.required), fields.id):
        found = [index for index, column in enumerate(columns) if column == column_name(name)]
        if len(found) > 1:
            found = [index for index in found if header.cells[index].strip() == name] or found
        if len(found) == 1:
            positions[name] = found[0]
        elif found and name in fields.required:
            raise AdjsparkError(f"{path}:{header.line}: two columns are named {name!r}. Rename one.")
        elif name in fields.required:
            raise fields.absent_error(path, name, filter(None, map(str.strip, header.cells)))
    return positions


def _is_valid(text: str) -> bool:
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True
