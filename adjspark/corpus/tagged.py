"""XML, and tagged records that are too loose for an XML parser, as in TREC and OpinRank.

A record is an element that has the text field as a child or an attribute.
"""

import codecs
import html
import re
from collections.abc import Iterator
from itertools import chain

from adjspark.corpus.fields import Fields
from adjspark.corpus.log import MALFORMED, Skip, invalid_bytes
from adjspark.corpus.source import Source, is_valid
from adjspark.document import Document
from adjspark.errors import AdjsparkError

_DEEPEST = 100
_CHARACTERS_TO_FIND_A_TEXT = 1 << 20
_ATTRIBUTE = re.compile(r"""([\w.:-]++)\s*=\s*("[^"<]*+"|'[^'<]*+'|[^\s"'<>/]++)""")
_MARKUP = re.compile(
    r"<!\[CDATA\[(?P<data>.*?)(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)|<[?!][A-Za-z][^<>]*+>"
    rf"|<(?P<end>/)?(?P<name>[^\W\d][\w.:-]*+)(?P<attributes>(?:\s+{_ATTRIBUTE.pattern})*)\s*(?P<empty>/)?>",
    re.DOTALL,
)
_ENTITY = re.compile(r"&#?\w{1,30};")


class _Element:
    def __init__(self, name: str, path: str, line: int, attributes: str = "") -> None:
        self.name, self.path, self.line = name, path, line
        pairs = _ATTRIBUTE.findall(attributes)
        self.attributes = {key.lower(): [_unescaped(value.strip("\"'"))] for key, value in pairs}
        self.inner: dict[str, list[str]] = {}  # what it encloses, by dotted name
        self.content: list[str] = []

    @property
    def fields(self) -> dict[str, list[str]]:
        return self.attributes | self.inner

    def adopt(self, child: "_Element") -> None:
        self.inner.setdefault(child.name, []).append("".join(child.content).strip())
        for name, values in child.fields.items():
            self.inner.setdefault(f"{child.name}.{name}", []).extend(values)


def read_tagged(source: Source, fields: Fields) -> Iterator[Document | Skip]:
    return _Reader(source, fields).read()


class _Reader:
    def __init__(self, source: Source, fields: Fields) -> None:
        self.source, self.fields = source, fields
        self.texts = {name.lower() for name in fields.texts}
        self.text_paths = tuple(f".{name}" for name in self.texts)
        self.open = [_Element("", "", 1)]
        self.record_paths: set[str] = set()
        self.size = 0  # since the last record

    def read(self) -> Iterator[Document | Skip]:
        has_text = False
        for line, before, markup in _markup(self.source):
            yield from self._take(line, before, markup)
            self.size += len(before) + len(markup[0])
            self.source.check_record_size(self.size)
            has_text = has_text or bool(self.record_paths) or self._is_in_text()
            if len(self.open) > _DEEPEST:
                raise AdjsparkError(f"{self.source.place(line)}: tags are nested too deeply. Close them.")
            if not has_text and self.size > _CHARACTERS_TO_FIND_A_TEXT:
                yield from self._close(1)
                raise self._absent_error()
        if (last := self.open[-1]).name:
            raise AdjsparkError(
                f"{self.source.place(last.line)}: truncated, as <{last.name}> is never closed. "
                "Fetch it again, or pass --format text if it is plain text."
            )
        if self.texts & last.inner.keys():
            yield from self._documents(last)
        elif not self.record_paths:
            raise self._absent_error()

    def _is_in_text(self) -> bool:
        return self.open[-1].path.endswith(self.text_paths)

    def _take(self, line: int, before: str, markup: re.Match[str]) -> Iterator[Document | Skip]:
        top, name, is_in_text = self.open[-1], (markup["name"] or "").lower(), self._is_in_text()
        if is_in_text or markup["data"] or before.strip():
            top.content += [_unescaped(before), markup["data"] or ""]
        if not name:
            return
        depth = max((at for at, element in enumerate(self.open) if element.name == name), default=0)
        if is_in_text and not depth:
            top.content.append(markup[0])  # extraction knows which tags break a phrase
            return
        if is_in_text and not (markup["end"] and name == top.name):
            yield Skip(MALFORMED, top.line, f"<{top.name}> is never closed")
            del self.open[depth:]
            top, depth = self.open[-1], 0
        if not markup["end"]:
            if self._begins_record(name, top):
                yield from self._documents(top)
                top.line = line
            depth = len(self.open)
            self.open.append(_Element(name, f"{top.path}.{name}", line, markup["attributes"]))
        if depth and (markup["end"] or markup["empty"]):
            yield from self._close(depth)

    def _begins_record(self, name: str, parent: _Element) -> bool:
        """Records with no element of their own begin where the text, or a field before it, comes again."""
        if name not in parent.inner:
            return False
        names = list(parent.inner)
        return not self.texts.isdisjoint(names[names.index(name) :])

    def _close(self, depth: int) -> Iterator[Document | Skip]:
        while len(self.open) > depth:
            is_text, element = self._is_in_text(), self.open.pop()
            if not is_text and (element.path in self.record_paths or self.texts & element.fields.keys()):
                yield from self._documents(element)
            else:
                self.open[-1].adopt(element)

    def _documents(self, element: _Element) -> Iterator[Document | Skip]:
        record, line = element.fields, element.line
        element.inner, self.size = {}, 0
        self.record_paths.add(element.path)
        if is_valid("".join(chain.from_iterable(record.values()))):
            yield from self.fields.documents(record, line, f"{self.source.piece.file_name}:{line}")
        else:
            yield invalid_bytes(line)

    def _absent_error(self) -> AdjsparkError:
        filled = [path for path, values in self.open[0].inner.items() if any(values)]
        names = dict.fromkeys(path.rpartition(".")[2] for path in filled)
        advice = ", or pass --format text to read all of them"
        return self.fields.absent_error(self.source.path, self.fields.texts[0], names, advice)


def _markup(source: Source) -> Iterator[tuple[int, str, re.Match[str]]]:
    """Each tag, comment or CDATA section, with its line and the text before it."""
    text, line = "", 1
    for block in codecs.iterdecode(source.blocks(), "utf-8", "surrogateescape"):
        text, position = text + block, 0
        for markup in _MARKUP.finditer(text):
            if markup.end() == len(text) and markup[0].startswith("<!"):  # it may go on in the next block
                break
            before = text[position : markup.start()]
            line += before.count("\n")
            yield line, before, markup
            line, position = line + markup[0].count("\n"), markup.end()
        text = text[position:]
        source.check_record_size(len(text))


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
